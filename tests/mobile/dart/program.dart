// The generated models, sent and received with dart:io. See ../languages.py for the commands.
import 'dart:convert';
import 'dart:io';
import 'dart:mirrors';

import 'models.dart';

Future<void> main(List<String> arguments) => arguments[0] == 'open' ? open(arguments[1]) : serve();

Future<void> open(String site) async {
  final http = HttpClient();
  Future<Object?> post(String path, Object body, [String? token]) async {
    final request = await http.postUrl(Uri.parse('$site/api/v1$path'));
    request.headers.contentType = ContentType.json;
    if (token != null) request.headers.set('Authorization', 'Bearer $token');
    request.write(jsonEncode(body));
    final response = await request.close();
    final text = await utf8.decodeStream(response);
    if (response.statusCode >= 400) throw HttpException(text);
    return jsonDecode(text);
  }

  final token = Welcome.fromJson(await post('/players', NewPlayer()))!.token;
  final room = Invitation.fromJson(await post('/rooms', RoomOptions(), token))!;
  final short = Invitation.fromJson(await post('/rooms', RoomOptions(rounds: 1), token))!;
  final party = PartyInvitation.fromJson(await post('/parties', NewParty(), token))!;
  print(jsonEncode([room, short, party]));
  http.close();

  final socket = await WebSocket.connect(room.socketUrl);
  socket.add(jsonEncode(Join(id: '8f1c02', room: room.code, token: token)));
  await for (final text in socket) {
    final json = jsonDecode(text);
    if (Frame.fromJson(json)!.type == 'state') {
      print(Phase.fromJson(StateFrame.fromJson(json)!.room.phase));
    }
    await socket.close();
  }
}

Future<void> serve() async {
  const renamed = {'Export': 'ModelExport', 'Sync': 'ModelSync'}; // Dart's own words
  final models = reflectClass(Frame).owner as LibraryMirror;
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    final {'model': String name, 'value': value} = jsonDecode(line) as Map;
    try {
      final model = models.declarations[Symbol(renamed[name] ?? name)] as ClassMirror;
      print(jsonEncode({'value': model.invoke(#fromJson, [value]).reflectee}));
    } catch (error) {
      print(jsonEncode({'error': '$error'}));
    }
  }
}
