// The whole generated client, which needs pub.dev.
import 'dart:convert';

import 'package:wordduel/api.dart';

Future<void> main(List<String> arguments) async {
  final bearer = HttpBearerAuth();
  final api = WordDuelApi(ApiClient(basePath: arguments[1], authentication: bearer));
  bearer.accessToken = (await api.createPlayer(NewPlayer()))!.token;
  final room = await api.createRoom(RoomOptions());
  final short = await api.createRoom(RoomOptions(rounds: 1));
  final party = await api.createParty(NewParty());
  print(jsonEncode([room, short, party]));
  api.apiClient.client.close();
}
