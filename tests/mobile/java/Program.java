// The whole generated client. See ../languages.py for the commands.
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.WordDuelApi;
import org.openapitools.client.model.*;

public class Program {
    static final ObjectMapper json = new ApiClient().getObjectMapper();

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("open")) open(arguments[1]);
        else serve();
    }

    static WordDuelApi api(String site, String token) {
        var client = new ApiClient();
        client.updateBaseUri(site);
        if (token != null) {
            client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        }
        return new WordDuelApi(client);
    }

    static void open(String site) throws Exception {
        var token = api(site, null).createPlayer(new NewPlayer()).getToken();
        var api = api(site, token);
        var room = api.createRoom(new RoomOptions());
        var brief = api.createRoom(new RoomOptions().rounds(1));
        var party = api.createParty(new NewParty());
        System.out.println(json.writeValueAsString(List.of(room, brief, party)));

        var reply = new CompletableFuture<String>();
        var listener = new WebSocket.Listener() {
            final StringBuilder text = new StringBuilder();

            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
                text.append(part);
                if (last) reply.complete(text.toString());
                else socket.request(1);
                return null;
            }
        };
        var sockets = HttpClient.newHttpClient().newWebSocketBuilder();
        var socket = sockets.buildAsync(URI.create(room.getSocketUrl()), listener).join();
        var join = new Join().id("8f1c02").room(room.getCode()).token(token);
        socket.sendText(json.writeValueAsString(join), true);
        if ("state".equals(json.readValue(reply.join(), Frame.class).getType())) {
            var state = json.readValue(reply.join(), StateFrame.class);
            System.out.println(Phase.fromValue(state.getRoom().getPhase()));
        }
    }

    static void serve() throws Exception {
        var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        for (String line; (line = lines.readLine()) != null; ) {
            var asked = json.readTree(line);
            Map<String, Object> answer;
            try {
                answer = Collections.singletonMap("value", asked.has("model") ? decode(asked) : call(asked));
            } catch (Exception error) {
                var cause = error instanceof InvocationTargetException ? error.getCause() : error;
                answer = Map.of("error", cause.toString());
            }
            out.println(json.writeValueAsString(answer));
        }
    }

    static Object decode(JsonNode asked) throws Exception {
        var model = Class.forName("org.openapitools.client.model." + asked.get("model").asText());
        return json.treeToValue(asked.get("value"), model);
    }

    /** A file is answered with its size. */
    static Object call(JsonNode asked) throws Exception {
        var method = Arrays.stream(WordDuelApi.class.getMethods())
            .filter(each -> each.getName().equals(asked.get("operation").asText()))
            .min(Comparator.comparing(Method::getParameterCount))
            .orElseThrow();
        var arguments = Arrays.stream(method.getParameters())
            .map(each -> json.convertValue(asked.get("arguments").get(each.getName()), each.getType()));
        var api = api(asked.get("site").asText(), asked.get("token").textValue());
        var reply = method.invoke(api, arguments.toArray());
        return reply instanceof File file ? file.length() : reply;
    }
}
