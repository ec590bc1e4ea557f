/* Whose row each submission's marks go into, for real names of downloads and rosters in many languages. */
#include "classroom.h"

#include "grading/report/unmatched.h"

/* Makes a download with the given files, and matches it to the roster. The first line of the result has, for
 * each row, the id of the submission that fills it, or "-". A line for each doubt follows. */
static const char *match_files(const char *roster_text, const char *const files[])
{
    const Path folder = scratch_folder();
    const char *roster_file = formatted("%s/roster.csv", folder.text);
    write_file(roster_file, roster_text);
    for (; *files != NULL; files++)
        write_file(formatted("%s/download/%s", folder.text, *files), "");
    Problem problem = {""};
    Roster roster;
    Students students = {0};
    Text lines = {0};
    if (roster_read(&roster, roster_file, NULL, 3, &problem) &&
        students_find(&students, formatted("%s/download", folder.text), folder.text, UNPACK_CODE, &problem)) {
        roster_match(&roster, &students);
        FOR_EACH (const RosterPerson, person, &roster.people)
            text_printf(&lines, "%s%s", lines.length > 0 ? " " : "",
                        person->student != NULL ? person->student->id : "-");
        Strings doubts = {0};
        list_in_doubt(&(ClassResults){.students = &students, .roster = &roster}, &doubts);
        FOR_EACH (char *const, doubt, &doubts)
            text_printf(&lines, "\n%s", *doubt);
        strings_free(&doubts);
    }
    const char *result = formatted("%s%s", text_string(&lines), problem.message);
    text_free(&lines);
    students_free(&students);
    roster_free(&roster);
    return result;
}

#define MATCH(roster, ...) match_files((roster), (const char *const[]){__VA_ARGS__, NULL})
#define ASSERT_MATCH(expected, ...) ck_assert_str_eq(MATCH(__VA_ARGS__), expected)
#define MOODLE(owner) owner "_assignsubmission_file/rope.c"

/* The titles are those of: identifier, name, email, status, group, grade, maximum, can be changed, date. */
static const struct {
    const char *titles, *participant, *in_folder, *maximum, *default_group;
} languages[] = {
    {"Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified",
     "Participant ", "Participant", "20.00", "Default group"},
    {"Identifiant,Nom complet,Courriel,Statut,Groupe,Note,Note maximale,Modifiable,Dernière modification",
     "Participant", "Participant", "\"20,00\"", "Groupe par défaut"},
    {"ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Zuletzt geändert",
     "Teilnehmer/in", "Teilnehmerin", "\"20,00\"", "Standardgruppe"},
    {"Identificador,Nombre completo,Correo,Estado,Grupo,Calificación,Calificación "
     "máxima,Cambiable,Modificación",
     "Participante", "Participante", "\"20,00\"", "Grupo predeterminado"},
    {"ID,Volledige naam,E-mailadres,Status,Groep,Cijfer,Maximumcijfer,Wijzigbaar,Laatst gewijzigd",
     "Deelnemer ", "Deelnemer", "20", "Standaardgroep"},
    {"Идентификатор,Полное имя,Почта,Статус,Группа,Оценка,Максимальная оценка,Изменяема,Изменено", "Участник",
     "Участник", "\"20,00\"", "Группа по умолчанию"},
    {"ID,フルネーム,メールアドレス,ステータス,グループ,評点,最大評点,変更可能,最終更新日時", "参加者",
     "参加者", "20.00", "デフォルトグループ"},
    {"标识符,全名,邮箱,状态,小组,成绩,最高成绩,可以更改,最后修改", "参与者 ", "参与者", "20.00", "默认小组"},
    {"المعرف,الاسم الكامل,البريد,الحالة,المجموعة,الدرجة,أقصى درجة,يمكن تغييرها,آخر تعديل", "المشارك",
     "المشارك", "20٫00", "المجموعة الافتراضية"},
};

/* A worksheet for participants 21 to 24. `columns` has a 1 for each of the first five titles that is kept. */
static const char *worksheet(int language, const char *columns, const char *const groups[4])
{
    static const char *const names[] = {"Ida Falk", "Omar Nasser", "Юлия Орлова", "林 美咲"};
    Strings titles = {0};
    strings_split(&titles, languages[language].titles, ',');
    Text text = {0};
    for (int row = -1; row < 4; row++) {
        const int person = row < 0 ? 0 : row;
        const char *const cells[] = {formatted("%s%d", languages[language].participant, 21 + row),
                                     names[person],
                                     formatted("p%d@example.org", 21 + row),
                                     "sent",
                                     groups != NULL ? groups[person] : "",
                                     "",
                                     languages[language].maximum,
                                     "yes",
                                     row == 0 ? "\"3 May 2027, 14:05\"" : "-"};
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            if (i >= strlen(columns) || columns[i] == '1')
                text_printf(&text, "%s%s", i > 0 ? "," : "", row < 0 ? titles.items[i] : cells[i]);
        text_add(&text, "\n");
    }
    const char *result = formatted("%s", text.chars);
    text_free(&text);
    strings_free(&titles);
    return result;
}

/* The groups' ids are those of participants in the other group. */
START_TEST(moodle_teams_are_matched_by_name_in_every_language)
{
    const char *default_group = languages[_i].default_group;
    const char *const groups[] = {"Salt & Pepper", "Кометы", "Salt & Pepper", default_group};
    const char *const layouts[] = {"11111", "11011", "10011"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        const char *roster = worksheet(_i, layouts[i], groups);
        ASSERT_MATCH(formatted("22 21 22 %s", default_group), roster, MOODLE("Salt amp; Pepper_22"),
                     MOODLE("Кометы_21"), formatted(MOODLE("%s"), default_group));
        ASSERT_MATCH(formatted("- - - %s", default_group), roster,
                     formatted("%s_assignsubmission_file_Bo_21_assignsubmission_file.c", default_group));
        ASSERT_HAS(MATCH(roster, MOODLE("Renamed_22")), "- - - -\nRenamed (22) ");
    }
}
END_TEST

START_TEST(moodle_participants_need_both_id_and_name_in_every_language)
{
    const char *roster = worksheet(_i, "11110", NULL);
    ASSERT_MATCH("21 22 23 24", roster, MOODLE("Falk, Ida_21"), MOODLE("Lab B-Omar Nasser_22"),
                 MOODLE("ОРЛОВА Юлия_23"), MOODLE("美咲林_24"));
    ASSERT_MATCH("- - - -\nIda Falk (22) has the id, but not the name, of Omar Nasser (22).\n"
                 "Ida Falkner (21) has the id, but not the name, of Ida Falk (21).",
                 roster, MOODLE("Ida Falk_22"), MOODLE("Ida Falkner_21"));
    ASSERT_MATCH("P21@example.org omar_nasser - -", roster, "P21@example.org/rope.c", "omar_nasser/rope.c",
                 "Ida/rope.c");
}
END_TEST

START_TEST(blind_marking_is_matched_by_id_in_every_language)
{
    const char *folder = formatted(MOODLE("%s_23"), languages[_i].in_folder);
    const char *blind = worksheet(_i, "10010", NULL);
    ASSERT_MATCH("- - 23 -", blind, folder);
    ASSERT_MATCH("- - 23 -", worksheet(_i, "11110", NULL), folder);
    ASSERT_MATCH("21 - 23 -", blind, MOODLE("Another word_21"), MOODLE("Another word_23"));
    ASSERT_MATCH("- - - -\nComets (23) may be a team or a person, and the roster has no name to compare for "
                 "participant 23.",
                 blind, MOODLE("Comets_23"));
}
END_TEST

static const char *with_groups(const char *first, const char *second)
{
    return worksheet(1, "11111", (const char *const[]){first, second, first, "Others"});
}

START_TEST(a_group_is_found_under_the_name_that_moodle_gives_its_folder)
{
    const char *const spellings[][2] = {
        {"Team_7 / B", "Team 7  B"},
        {"a < b > c", "a lt; b gt; c"},
        {"R&amp;D", "Ramp;D"},
        {"Why?", "Why_"},
        {"L'équipe", "Le\xCC\x81quipe"},
        {"Groupe\xC2\xA0: A", "Groupe\xC2\xA0 A"},
        {"🚀", "🚀"},
        {"\"\"\"Q\"\" | `x`\"", "Q  x"},
        {"22", "22"},
        {"Omar Nasser", "Omar Nasser"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        ASSERT_MATCH("22 - 22 9", with_groups(spellings[i][0], "Comets"),
                     formatted(MOODLE("%s_22"), spellings[i][1]), MOODLE("Others_9"));
}
END_TEST

START_TEST(groups_with_similar_names_are_kept_apart_or_listed)
{
    const char *const different[][2] = {
        {"C++", "C#"}, {"Team 1", "Team 11"}, {"Team 1.2", "Team 2.1"}, {"Côte", "Cote"}, {"Foxes", "foxes"}};
    for (size_t i = 0; i < COUNT_OF(different); i++)
        ASSERT_MATCH("5 6 5 -", with_groups(different[i][0], different[i][1]),
                     formatted(MOODLE("%s_5"), different[i][0]), formatted(MOODLE("%s_6"), different[i][1]));
    ASSERT_HAS(MATCH(with_groups("A/B", "AB"), MOODLE("AB_21")), "- - - -\nAB (21) fits several groups");
    ASSERT_HAS(
        MATCH(with_groups("Comets", "Foxes"), MOODLE("Comets_5"), MOODLE("Comets_6"), MOODLE("Foxes_7")),
        "- 7 - -\nComets (5) is not the only submission that fits Ida Falk (21), Юлия Орлова (23).");
}
END_TEST

START_TEST(older_moodle_gives_each_member_of_a_team_a_folder)
{
    ASSERT_MATCH("21 22 - -", with_groups("Comets", "Foxes"),
                 "Comets-Ida Falk_21_assignsubmission_file_/rope.c",
                 "Foxes-Participant_22_assignsubmission_file_/rope.c");
}
END_TEST

/* The telephone number and the department look like a grade and its maximum, and Eva marks as well as
 * studies. */
static const char many_columns[] =
    "Identificador,Nombre,Teléfono,Departamento,Estado,Grupo,Corrector,Nota,Máxima,Flujo,Cambiable,Enviado,"
    "Texto,Calificado,Comentarios\n"
    "Participante1,Eva Ruiz,,40,Enviado,Sol,,\"10,00\",\"10,00\",Sin calificar,Sí,-,,-,\n"
    "Participante2,Ana Gil,,40,Enviado,Luna,Eva Ruiz,\"10,00\",\"10,00\",Sin calificar,Sí,-,7,-,\n"
    "Participante3,Ana Gil,,40,Enviado,Sol,Eva Ruiz,\"10,00\",\"10,00\",Sin calificar,Sí,-,,-,bien\n";

START_TEST(markers_and_other_details_are_not_taken_for_groups)
{
    ASSERT_MATCH("2 1 2", many_columns, MOODLE("Sol_2"), MOODLE("Luna_1"));
    ASSERT_MATCH("1 2 -", many_columns, MOODLE("Eva Ruiz_1"), MOODLE("Ana Gil_2"));
    ASSERT_HAS(MATCH(many_columns, MOODLE("Eva Ruiz_1")), "- - -\nEva Ruiz (1) fits several rows");
    ASSERT_HAS(MATCH(with_groups("Omar Nasser", "Comets"), MOODLE("Omar Nasser_22")),
               "- - - -\nOmar Nasser (22) fits several rows");
    ASSERT_MATCH("Eva Ruiz - -", many_columns, "Eva Ruiz/rope.c");
    ASSERT_MATCH("- - 3", many_columns, MOODLE("Ana Gil_3"));
    ASSERT_MATCH("- - -\nAna Gil fits several rows: Ana Gil (2), Ana Gil (3).", many_columns,
                 "Ana Gil/rope.c");
}
END_TEST

START_TEST(a_scale_is_refused_in_any_language)
{
    ASSERT_HAS(MATCH("Identifiant,Nom,Téléphone,Service,Statut,Note,Barème,Modifiable,Modification\n"
                     "Participant1,Ida Falk,,40,Remis,,\"1\n2\n3\",Oui,-\n",
                     MOODLE("Ida Falk_1")),
               "set its grade type to points");
}
END_TEST

START_TEST(two_submissions_for_one_row_leave_it_alone)
{
    const char *roster = worksheet(0, "11110", NULL);
    ASSERT_HAS(MATCH(roster, MOODLE("Ida Falk_21"), "Ida Falk/rope.c", MOODLE("Omar Nasser_22")),
               "- 22 - -\nIda Falk is not the only submission that fits Ida Falk (21).");
    ASSERT_MATCH("21-Ida Falk - - -\nComets (21) has the id, but not the name, of Ida Falk (21).", roster,
                 MOODLE("Comets_21"), MOODLE("Ida Falk_21"));
}
END_TEST

#define GRADEBOOK                                                                                             \
    "Student,ID,SIS User ID,SIS Login ID,Section,Sheet 3 (9)\n    Points Possible,,,,,20.00\n"                \
    "\"Falk, Ida\",4,s4,ifalk,A,\n\"O'Hara-Núñez, Omar\",640,s640,ohara,A,\n\"Wei, Li\",641,s641,lwei,A,\n" \
    "\"Li, Wei\",642,s642,wli,A,\n\"Student, Test\",650,,f3a9,A,\n"

START_TEST(numbers_in_canvas_names_are_not_taken_for_user_ids)
{
    ASSERT_MATCH("- 640 - - -", GRADEBOOK, "crew_4_640_7001_rope.c", "crew_4_640_7002_spring.c");
    ASSERT_MATCH("- 640 641 - -", GRADEBOOK, "crew_4_640_7001_sheet3.zip", "comets_641_7002_sheet3.zip");
    ASSERT_MATCH("- 640 641 - -", GRADEBOOK, "crew_4_640_7001_sheet3.zip", "crew_5_641_7002_sheet3.zip");
    ASSERT_MATCH("4 640 - - -", GRADEBOOK, "crew_4_640_7001_sheet3.zip", "crew_5_4_7002_sheet3.zip");
    ASSERT_MATCH("- 640 - - -", GRADEBOOK, "crew_5_640_7001_sheet3.zip");
    ASSERT_MATCH("- 640 - - -", GRADEBOOK, "crew_4_LATE_640_7001_sheet3.zip");
    ASSERT_MATCH("- 640 - - -", GRADEBOOK, "crew_4_2_LATE_640_7001_sheet3.zip", "x_999_7002_rope.c");
    ASSERT_MATCH("- 640 641 - -", GRADEBOOK, "4_640_7001_rope.c", "anon_641_7002_rope.c");
    ASSERT_MATCH("- 640 641 - -", GRADEBOOK, "crew_4_640_text.html", "comets_641_7002_rope.c");
    ASSERT_MATCH("- - 641 - -", GRADEBOOK, "crew_4_999_7001_sheet3.zip", "comets_641_7002_sheet3.zip");
    ASSERT_MATCH("- - - - -\ncrew (4) fits several rows: Falk, Ida (4), O'Hara-Núñez, Omar (640).", GRADEBOOK,
                 "crew_4_640_7001_sheet3.zip");
}
END_TEST

START_TEST(numbers_in_file_names_are_not_taken_for_user_ids)
{
    ASSERT_MATCH("4 - - - -", GRADEBOOK, "falkida_4_640_7001_sheet3.zip");
    ASSERT_MATCH("4 640 - - 650", GRADEBOOK, "falkida_4_7001_3_1_spring.c", "falkida_4_7002_3_2_rope.c",
                 "oharanúñezomar_LATE_640_7003_20270042_lab.zip", "studenttest_650_7004_2027_05_03.zip");
    ASSERT_MATCH("- 640 641 - -", GRADEBOOK, "comets_640_7001_20270042_lab.zip",
                 "foxes_641_7002_20270043_lab.zip");
}
END_TEST

START_TEST(a_canvas_id_under_somebody_else_s_name_is_listed)
{
    ASSERT_MATCH("- - 641 642 -\nfalkida (640) has the id, but not the name, of O'Hara-Núñez, Omar (640).",
                 GRADEBOOK, "falkida_640_7001_rope.c", "weili_641_7002_rope.c", "liwei_642_7003_rope.c");
    ASSERT_HAS(
        MATCH("LastName,FirstName,ID,Section,Lab (9)\nPoints Possible,,,,5\nFalk,Ida,4,A,\nFalk,Eva,5,A,\n",
              "falkeva_4_7001_rope.c"),
        "- -\nfalkeva (4) has the id, but not the name, of Falk, Ida (4).");
}
END_TEST

START_TEST(an_anonymous_code_is_no_user_id)
{
    ASSERT_MATCH("- - - - -", GRADEBOOK, "anon_640_7001_rope.c", "LATE_anon_b7Qxe_7002_rope.c");
}
END_TEST

START_TEST(a_course_s_own_way_of_naming_fills_no_row)
{
    ASSERT_MATCH("- - - - -", GRADEBOOK, "Lab_4_640_Omar.zip");
    ASSERT_MATCH("- - - - -", GRADEBOOK, "Ida_640_2027_lab.zip", "Omar_4_2028_lab.zip");
    ASSERT_MATCH("- - - - -", GRADEBOOK, "lab_4_640_omar.zip", "lab_4_641_li.zip", "lab_5_642_wei.zip",
                 "lab_5_643_bo.zip");
    ASSERT_HAS(MATCH(GRADEBOOK, "lab_4_41_rope.c", "lab_4_42_rope.c"),
               "- - - - -\nlab (4) has file names that may not be");
}
END_TEST

START_TEST(plain_folders_are_matched_by_any_id_or_by_the_whole_name)
{
    ASSERT_MATCH("IFALK Omar OHara-Nun\u0303ez Li Wei Wei Li -", GRADEBOOK, "IFALK/rope.c",
                 "Omar OHara-Nun\u0303ez/rope.c", "Li Wei/rope.c", "Wei Li/rope.c", "Test/rope.c");
    ASSERT_MATCH("- - - - -\nwei-li fits several rows: Wei, Li (641), Li, Wei (642).", GRADEBOOK,
                 "wei-li/rope.c");
}
END_TEST

Suite *matching_suite(void)
{
    TCase *tests = tcase_create("matching");
    tcase_add_loop_test(tests, moodle_teams_are_matched_by_name_in_every_language, 0, COUNT_OF(languages));
    tcase_add_loop_test(tests, moodle_participants_need_both_id_and_name_in_every_language, 0,
                        COUNT_OF(languages));
    tcase_add_loop_test(tests, blind_marking_is_matched_by_id_in_every_language, 0, COUNT_OF(languages));
    tcase_add_test(tests, a_group_is_found_under_the_name_that_moodle_gives_its_folder);
    tcase_add_test(tests, groups_with_similar_names_are_kept_apart_or_listed);
    tcase_add_test(tests, older_moodle_gives_each_member_of_a_team_a_folder);
    tcase_add_test(tests, markers_and_other_details_are_not_taken_for_groups);
    tcase_add_test(tests, a_scale_is_refused_in_any_language);
    tcase_add_test(tests, two_submissions_for_one_row_leave_it_alone);
    tcase_add_test(tests, numbers_in_canvas_names_are_not_taken_for_user_ids);
    tcase_add_test(tests, numbers_in_file_names_are_not_taken_for_user_ids);
    tcase_add_test(tests, a_canvas_id_under_somebody_else_s_name_is_listed);
    tcase_add_test(tests, an_anonymous_code_is_no_user_id);
    tcase_add_test(tests, a_course_s_own_way_of_naming_fills_no_row);
    tcase_add_test(tests, plain_folders_are_matched_by_any_id_or_by_the_whole_name);
    Suite *suite = suite_create("matching");
    suite_add_tcase(suite, tests);
    return suite;
}
