"""The words that give away a title or a header. A list may be headed in any of the languages."""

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
LABEL = (
    TITLE
    | OTHER_COLUMN
    | _plain_words("""
        english french spanish turkish russian polish korean   anglais français   inglés español
        ingilizce türkçe   английский русский   angielski polski   영어 한국어
    """)
)


def mentions(text: str, labels: set[str]) -> bool:
    return not labels.isdisjoint(_plain_words(text[:200]))


def is_only(text: str, labels: set[str]) -> bool:
    words = _plain_words(text[:200])
    return bool(words) and words <= labels
