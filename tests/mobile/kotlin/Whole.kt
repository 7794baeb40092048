// The whole generated client, which needs Maven Central.
import kotlin.system.exitProcess
import wordduel.apis.WordDuelApi
import wordduel.infrastructure.ApiClient
import wordduel.infrastructure.Serializer
import wordduel.models.*

fun main(arguments: Array<String>) {
    val api = WordDuelApi(arguments[1])
    ApiClient.accessToken = api.createPlayer(NewPlayer()).token
    val room = api.createRoom(RoomOptions())
    val short = api.createRoom(RoomOptions(rounds = 1))
    val party = api.createParty(NewParty())
    val json = Serializer.kotlinxSerializationJson
    println(listOf(json.encodeToString(room), json.encodeToString(short), json.encodeToString(party)))
    exitProcess(0)
}
