"""The words of a list that are not its entries. It may be headed in any of the languages."""

import re
import unicodedata


def _plain_words(text: str) -> set[str]:
    """Without case, accents or numbers."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return set(re.findall(r"[^\W\d_]+", plain.replace("ı", "i")))


WORD_COLUMN = _plain_words("""
    word words term terms vocabulary vocab spelling spellings answer answers
    mot mots terme vocabulaire   palabra palabras término vocabulario
    kelime kelimeler sözcük sözcükler   слово слова термин
    słowo słowa słówko słówka wyraz wyrazy hasło   단어 낱말 어휘
""")
OTHER_COLUMN = _plain_words("""
    no nr id number rank count frequency meaning meanings definition definitions translation
    synonym opposite hint clue example sentence note notes category topic type part of speech
    numéro sens signification traduction exemple indice fréquence
    número significado definición traducción ejemplo pista frecuencia
    sıra anlam anlamı tanım çeviri örnek ipucu sıklık
    номер значение определение перевод пример подсказка частота
    lp znaczenie definicja tłumaczenie przykład podpowiedź liczba   번호 뜻 의미 번역 예문 힌트 빈도
""")
TITLE = WORD_COLUMN | _plain_words("""
    list week unit lesson chapter class grade level group round year day page
    liste semaine leçon classe   lista semana unidad lección clase
    listesi hafta ünite ders sınıf   список неделя урок класс
    tydzień lekcja klasa   목록 주차 단원 학년 단어장
""")
LANGUAGE_NAMES = {
    "en": _plain_words("english anglais inglés ingilizce английский angielski 영어"),
    "es": _plain_words("spanish espagnol español ispanyolca испанский hiszpański 스페인어"),
    "fr": _plain_words("french français francés fransızca французский francuski 프랑스어"),
    "ko": _plain_words("korean coréen coreano korece корейский koreański 한국어"),
    "pl": _plain_words("polish polonais polaco lehçe польский polski 폴란드어"),
    "ru": _plain_words("russian russe ruso rusça русский rosyjski 러시아어"),
    "tr": _plain_words("turkish turc turco türkçe турецкий turecki 터키어"),
}
ANY_LANGUAGE = {name for names in LANGUAGE_NAMES.values() for name in names}
LABEL = TITLE | OTHER_COLUMN | ANY_LANGUAGE

_ARTICLES = {
    "en": "(?:an?|the|to) ",
    "es": "(?:el|las?|los|una?|unos|unas) ",
    "fr": "(?:les?|(?:de )?la|une?|des|du|se) |(?:(?:de )?l|s)['’] ?",
}
_AND = {
    "en": "and",
    "es": "y|e",
    "fr": "et",
    "ko": "그리고|및",
    "pl": "i|oraz",
    "ru": "и",
    "tr": "ve",
}


def without_article(text: str, code: str) -> str:
    """Or the mark of an infinitive."""
    return re.sub(f"(?i)^(?:{_ARTICLES.get(code, '')})", "", text)


def split_at_and(text: str, code: str) -> list[str]:
    return re.split(f"(?i)(?:^| )(?:{_AND.get(code, '&')}|&) ", text)


def mentions(text: str, labels: set[str]) -> bool:
    return not labels.isdisjoint(_plain_words(text[:200]))


def is_only(text: str, labels: set[str]) -> bool:
    words = _plain_words(text[:200])
    return bool(words) and words <= labels
