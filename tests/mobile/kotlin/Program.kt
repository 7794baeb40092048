// The generated models and serializer, sent and received with java.net.http.
// See ../languages.py for the commands.
import java.io.PrintStream
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import java.net.http.WebSocket
import java.util.concurrent.CompletableFuture
import java.util.concurrent.CompletionStage
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.json.jsonPrimitive
import kotlinx.serialization.json.put
import kotlinx.serialization.serializer
import wordduel.infrastructure.Serializer
import wordduel.models.*

val json = Serializer.kotlinxSerializationJson
val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

fun main(arguments: Array<String>) = if (arguments[0] == "open") open(arguments[1]) else serve()

inline fun <reified Body, reified Reply> post(url: String, body: Body, token: String? = null): Reply {
    val request = HttpRequest.newBuilder(URI(url)).header("Content-Type", "application/json")
    if (token != null) request.header("Authorization", "Bearer $token")
    request.POST(HttpRequest.BodyPublishers.ofString(json.encodeToString(body)))
    val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    check(response.statusCode() < 400) { response.body() }
    return json.decodeFromString(response.body())
}

fun open(site: String) {
    val guest: Welcome = post("$site/api/v1/players", NewPlayer())
    val room: Invitation = post("$site/api/v1/rooms", RoomOptions(), guest.token)
    val short: Invitation = post("$site/api/v1/rooms", RoomOptions(rounds = 1), guest.token)
    val party: PartyInvitation = post("$site/api/v1/parties", NewParty(), guest.token)
    println(listOf(json.encodeToString(room), json.encodeToString(short), json.encodeToString(party)))

    val reply = CompletableFuture<String>()
    val listener = object : WebSocket.Listener {
        val text = StringBuilder()

        override fun onText(socket: WebSocket, part: CharSequence, last: Boolean): CompletionStage<*>? {
            text.append(part)
            if (last) reply.complete(text.toString()) else socket.request(1)
            return null
        }
    }
    val socket = http.newWebSocketBuilder().buildAsync(URI(room.socketUrl), listener).join()
    socket.sendText(json.encodeToString(Join(id = "8f1c02", room = room.code, token = guest.token)), true)
    if (json.decodeFromString<Frame>(reply.join()).type == "state") {
        println(Phase.decode(json.decodeFromString<StateFrame>(reply.join()).room.phase))
    }
}

fun serve() {
    val out = PrintStream(System.out, true, Charsets.UTF_8)
    System.`in`.bufferedReader().forEachLine { line ->
        val asked = json.parseToJsonElement(line).jsonObject
        val answer = buildJsonObject {
            try {
                val name = asked.getValue("model").jsonPrimitive.content
                val model = serializer(Class.forName("wordduel.models.$name"))
                val decoded = json.decodeFromString(model, asked.getValue("value").toString())
                put("value", json.encodeToJsonElement(model, decoded))
            } catch (error: Exception) {
                put("error", error.toString())
            }
        }
        out.println(answer)
    }
}
