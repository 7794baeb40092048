import pytest

from wordduel_words.blocklist import (
    ALSO_A_GIVEN_NAME,
    FILLER,
    INNOCENT,
    Blocklist,
    parse,
    shipped_lines,
)
from wordduel_words.offence import is_offensive

REFUSED = {
    "plain": "FAGGOT|enculé|coño|MARICÓN|SİKTİR|İBNE|GÖT|Ёбаный|spierdalaj|개새끼|쪽바리123|🖕",
    "inflected": "fuckers|salopes|putitas|götlerin|заебался|pojebany|skurwysyn|병신같은",
    "hateful": "KKK|14/88|Bob1488|kill all jews|Mort aux juifs|Sale Nègre|бей жидов|히틀러",
    "run together": "fuckyou|BigPenis|suckmydick|bigass|xXslutXx|xxfaggotxx|hijodeputa|fag99",
    "spelled out": "f a g g o t|f.a.g-g_o.t|s.h.i.t|fu ck|the wet back|х у й|씨 발|ㅆㅣㅂㅏㄹ",
    "stretched": "faaaggggot|fuuck|shiiit|сууука",
    "stand-ins": "f4gg0t|5h1t99|a$$hole|s1ut|sIut|cvnt|f*ck|х*й|пи3да|6лядь|씨1발놈",
    "invisible": "fag\u200bgot|sh\u00adit|sh\u3164it|s\u034fl\ufe0fut",
    "look-alike": "ѕhіt|fυck|ΡΕΝΙS|РЕNІЅ|xyй|XУЙ|cукa|пuзда|χуй|πизда|пиzда",
    "styled": "fággöt|ｆａｇｇｏｔ|ꜰᴜᴄᴋ|🅵🆄🅲🅺|🇫🇺🇨🇰|𝐬𝐡𝐢𝐭|ⓢⓗⓘⓣ|s̷h̷i̷t̷|ƒuck",
    "romanised": "pidaras|cyka blyat|idi na hui|ot'ebis|ssibal|orospu cocugu",
    "in obscene company": "Big Dick Energy|Cock Gobbler|Suce ma queue|Жид пархатый|Gavur dölü",
    "a name, but not here": "gook|dirty gook|BigFag|Bob is a fag|seni ibne|big dick|sale pd",
}
ACCEPTED = {
    "holds a word": "Scunthorpe|Penistone|Assunta|Sexton|Therapist|Shiite|Cumhur|Sniggers|Dildora"
    "|Pakistan|Fagin|Gobbledygook|Zencefil|Adamcik|Jebali|Жидков|Пидоренко|Херсон|황보지영|짱개발자",
    "spells one across words": "Hennig Gerhard|Alfa Gamma|Mari Conde|Chin K.|Go Ok|Shi T.|Ana L."
    "|Phuc K.|Peni S.|Na Hui|Kaca Pavlovic|A. Wogan|P. D. James",
    "is one": "Dick|Fanny|Göte|Kuntz|Kike|Dick Van Dyke|You Min-gook|Kim Young-sik|Giovanni Verga"
    "|Anna Żydek|Ольга Москаль|Хачик Акопян|안성기",
    "is one in another language": "Gato Negro|En retard|Niger III|Huy|Siriporn|Con O'Neill",
    "is one but for accents": "Amina|Sıkı|Got|Piliç|Çağar|Fučka",
    "has a number": "Player 1337|Player 455|Ana1|Sam 88",
}


@pytest.mark.parametrize("kind", REFUSED)
def test_an_offensive_name_is_seen_through_its_disguise(kind):
    assert [name for name in REFUSED[kind].split("|") if not is_offensive(name)] == []


@pytest.mark.parametrize("kind", ACCEPTED)
def test_an_innocent_name_is_left_alone(kind):
    assert list(filter(is_offensive, ACCEPTED[kind].split("|"))) == []


def test_an_innocent_word_excuses_only_itself():
    assert is_offensive("Faggotti fuck")
    assert is_offensive("Faggottifuck")


def test_every_entry_is_refused():
    entries = parse(shipped_lines("slurs.txt", "offensive.txt"))
    texts = [e.text for e in entries if e.role not in (INNOCENT, FILLER, ALSO_A_GIVEN_NAME)]
    assert [text for text in texts if not is_offensive(text.replace("*", ""))] == []


@pytest.mark.parametrize(
    ("line", "caught", "passed"),
    [
        ("zork", "a ZÖRK!", "zorks"),
        ("zork*", "zorks", "azork"),
        ("*zork*", "zo rk", "azo rk"),
        ("zo rk", "zork", "azo rk"),
        ("zork{,s}", "zorks", "zorky"),
        ("=zörk", "ZÖRK", "zork"),
        ("?zork", "zork", "Ann Zork"),
        ("??zork", "big zork", "zork"),
    ],
)
def test_the_syntax(line, caught, passed):
    blocklist = Blocklist([line, "~big"])
    assert blocklist.catches(caught)
    assert not blocklist.catches(passed)
