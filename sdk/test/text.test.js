import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { roomCode, upper } from "wordduel-client";
import { sha256 } from "../wordduel_sdk/sha256.js";

test("a code is found in what people type and paste", () => {
  const link = "https://game.test/?room=K7QF2M";
  const endings = ["", ".", ")", ",", "/", "\u200b", "&watch=1", "&fbclid=x", " come on", "에서"];
  const typed = ["k7qf2m", " K7Q-F2M ", "k7q f2m", "K7Q\u2013F2M", "Ｋ７ＱＦ２Ｍ", "K7Q\u200bF2M"];
  const wrapped = [`Play with me! (${link})`, `https://chat.test/?u=${encodeURIComponent(link)}`];
  for (const text of [...endings.map((end) => link + end), ...typed, ...wrapped]) {
    assert.equal(roomCode(text), "K7QF2M", text);
  }
  for (const text of ["", "K7QF2", "K7QF2MX", "https://game.test/", "../../x", "-".repeat(1e5)]) {
    assert.equal(roomCode(text), null, text);
  }
});

test("capitals come from the language, not the platform", () => {
  assert.equal(upper({ capitals: { i: "İ", ı: "I" } }, "iıㄱ"), "İIㄱ");
});

test("SHA-256 agrees with Node's across block boundaries", () => {
  const texts = Array.from({ length: 130 }, (_, length) => "a".repeat(length));
  for (const text of [...texts, "0f:ㅅㅏㄹㅏㅁ", "żółty🟩"]) {
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});
