"""Names, as registers give them."""

import pytest

from tests.support.classes import Classroom
from wordduel.features.classes.rules.register import read

BOTH = ["Anna Ng", "Ben Okoye"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna\nBen\n\n  Cleo  \n", ["Anna", "Ben", "Cleo"]),
        ("\ufeffAnna Ng\r\nBen\u00a0Okoye\r\n", BOTH),
        ("Anna Ng\rBen Okoye", BOTH),
        ("Ng, Anna\nOkoye, Ben", BOTH),
        ("Ng,Anna\nOkoye ,  Ben", BOTH),
        ("Ng, Anna", ["Anna Ng"]),
        ("Anna,\nBen,\nCleo", ["Anna", "Ben", "Cleo"]),
        ("Anna, Ben, Cleo", ["Anna", "Ben", "Cleo"]),
        ("Anna, Ben, Cleo\nDev, Eli, Fay", ["Anna", "Ben", "Cleo", "Dev", "Eli", "Fay"]),
        ("Ng, Anna; Okoye, Ben", BOTH),
        ("Anna Ng <anna@school.example>; Ben Okoye <ben@school.example>", BOTH),
        ("1. Ng, Anna\n2) Okoye, Ben", BOTH),
        ("1 Anna Ng\n2.Ben Okoye", BOTH),
        ("• Anna Ng\n- Ben Okoye", BOTH),
        ("Name\nAnna Ng\nBen Okoye", BOTH),
        ("Surname, Forename\nNg, Anna\nOkoye, Ben", BOTH),
        ("Class 4B\nSurname\tForename\tDOB\nNg\tAnna\t01/02/2019\nOkoye\tBen\t03/04/2019", BOTH),
        ("First name,Last name,Email\nAnna,Ng,a@school.example\nBen,Okoye,b@school.example", BOTH),
        ('Student Name,Form\n"Ng, Anna",4B\n"Okoye, Ben",4B', BOTH),
        ('"Ng, Anna"\n"Okoye, Ben"', BOTH),
        ("1\tNg, Anna\tF\t4B\n2\tOkoye, Ben\tM\t4B", BOTH),
        ("Anna\tNg\nBen\tOkoye", BOTH),
        ("Ng, Anna (01/02/2019)\nOkoye, Ben (03/04/2019)", BOTH),
        ("Nom;Prénom;Sexe\nDUPONT;Zoé;F\nMARTIN;Léo;M", ["Zoé DUPONT", "Léo MARTIN"]),
        ("Apellidos y nombre\nGarcía Ruiz, Inés", ["Inés García Ruiz"]),
        ("No\tAdı\tSoyadı\n12\tIşıl\tÖz", ["Işıl Öz"]),
        ("№\tФИО\n1\tИванова Анна", ["Иванова Анна"]),
        ("Lp.\tNazwisko\tImię\n1\tŻak\tŁucja", ["Łucja Żak"]),
        ("번호\t이름\t성별\n1\t김민준\t남\n2\t이서연\t여", ["김민준", "이서연"]),
        ("Anna\tNg\nAdi\tLast\nBen\tOkoye", ["Anna Ng", "Adi Last", "Ben Okoye"]),
        ("Adi\tCohen\nBen\tOkoye", ["Adi Cohen", "Ben Okoye"]),
        ("Anna\nStudent\nBen", ["Anna", "Student", "Ben"]),
        ("Class 4B\nName\nAnna", ["Anna"]),
        ("Anna Ng <a@s.example>; Ben Okoye <b@s.example>;\nCleo <c@s.example>", [*BOTH, "Cleo"]),
        ("Anna; Ben; Cleo;\nDev; Eli", ["Anna", "Ben", "Cleo", "Dev", "Eli"]),
        ("Anna\tBen\tCleo", ["Anna", "Ben", "Cleo"]),
        ("1\tAnna Ng\t3\tCleo\n2\tBen Okoye\t\t", [*BOTH, "Cleo"]),
        ("Anna, Ben, Cleo\nEli", ["Anna", "Ben", "Cleo", "Eli"]),
        ("No\tName\n1\tAnna Ng\nBen Okoye", BOTH),
        ("Surname\tPreferred Forename(s)\nNg\tAnna\nOkoye\tBen", BOTH),
        ("Student First Name\tStudent Last Name\nAnna\tNg\nBen\tOkoye", BOTH),
        ("Surname\tKnown as\nNg\tAnna", ["Ng Anna"]),
        ("Anna Ng,4B\nBen Okoye,4B", BOTH),
        ("1,Anna Ng,a@s.example\n2,Ben Okoye,b@s.example", BOTH),
        ("Anna Ng\t\nBen Okoye\tnut allergy", BOTH),
        ("Ng, Anna\nSam 2\nSmith, K", ["Anna Ng", "Sam 2", "K Smith"]),
        ("Sam\nSam", ["Sam", "Sam"]),
        ("Anna\nAdi\nBen\nNombre", ["Anna", "Adi", "Ben", "Nombre"]),
        ("Adi\nAnna", ["Adi", "Anna"]),
        ("O'Neil, Mary-Jane\nvan der Berg, Jo", ["Mary-Jane O'Neil", "Jo van der Berg"]),
        ("Featherstonehaugh, Alexandria", ["Alexandria F."]),
        ('Anna "Annie" Ng\t4B\n"Ben\t4B\nCleo\t4B', ['Anna "Annie" Ng', "Ben", "Cleo"]),
        ("Zoe\u0301", ["Zoé"]),
        (" \n", []),
    ],
)
def test_a_register_gives_its_names(text, names):
    assert read(text) == names


def test_the_teacher_sees_namesakes_and_faults_before_anyone_is_made(world):
    room = Classroom(world, "Sam")
    reply = room.ask(room.teacher, "POST", "/register", {"text": "sam\nAda\nAda\n" + "x" * 21})
    assert [(own["shown_as"], own["fault"]) for own in reply.body["pupils"]] == [
        ("sam 2", None),
        ("Ada", None),
        ("Ada 2", None),
        (None, "Use 1 to 20 characters"),
    ]
    assert (reply.body["places"], len(room.get()["members"])) == (199, 2)


@pytest.mark.parametrize("text", ["Anna\n" * 401, "Anna," * 401, "x\t" * 401], ids=len)
def test_what_is_no_register_is_refused_with_its_cause(world, text):
    room = Classroom(world)
    reply = room.ask(room.teacher, "POST", "/register", {"text": text})
    assert (reply.status, reply.body["message"][:21]) == (413, "text: it has over 400")


@pytest.mark.parametrize("text", ["a " * 40_000, "\u0301\u0316" * 8_000, "1" * 70_000], ids=len)
def test_only_the_start_of_an_endless_line_is_read(text):
    assert len(read(text)[0]) <= 200
