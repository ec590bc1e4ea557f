/* The reports that grading writes: three files for each student, and several for the class as a whole. */
#ifndef GRADING_REPORT_REPORTS_H
#define GRADING_REPORT_REPORTS_H

#include "grading/report/statistics.h"
#include "grading/results/student_result.h"

#define FEEDBACK_PAGE "feedback.html"
#define GRADESCOPE_RESULTS "results.json"
#define JUNIT_RESULTS "junit.xml"

#define CLASS_PAGE "index.html"
#define GRADES_CSV "grades.csv"
#define FILLED_ROSTER "roster.csv"
#define CHANGES_CSV "changes.csv"
#define FEEDBACK_ZIP "feedback.zip"

/* Writes the next three. */
bool write_student_reports(const StudentResult *result, Problem *problem);
bool write_feedback_page(const StudentResult *result, const FinalMark *mark, Problem *problem);
bool write_gradescope_results(const StudentResult *result, const FinalMark *mark, Problem *problem);
bool write_junit_results(const StudentResult *result, const FinalMark *mark, Problem *problem);
/* The notes, and how the total came about, one to a line. Release the result with text_free(). */
Text remarks_as_text(const StudentResult *result, const FinalMark *mark);

bool write_class_page(const ClassResults *results, Problem *problem);
bool write_grades_csv(const ClassResults *results, Problem *problem);
/* Writes nothing until a mark has changed. */
bool write_changes_csv(const ClassResults *results, Problem *problem);
/* Writes nothing unless there is a roster. */
bool write_filled_roster(const ClassResults *results, EnteredGrades *entered, Problem *problem);
/* Writes nothing unless the submissions came from Moodle or Canvas. */
bool write_feedback_zip(const ClassResults *results, Problem *problem);
/* Prints the main figures and the paths of the reports on standard output. */
void print_summary(const ClassResults *results);

#endif
