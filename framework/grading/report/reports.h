/* What grading writes: three files for each student, and those of the class. */
#ifndef GRADING_REPORT_REPORTS_H
#define GRADING_REPORT_REPORTS_H

#include "grading/examine.h"
#include "grading/report/tally.h"

#define FEEDBACK_PAGE "feedback.html"
#define GRADESCOPE_RESULTS "results.json"
#define JUNIT_RESULTS "junit.xml"

#define CLASS_PAGE "index.html"
#define GRADES "grades.csv"
#define FILLED_ROSTER "roster.csv"
#define FEEDBACK_ZIP "feedback.zip"

bool write_feedback_page(const Findings *findings, Problem *problem);
bool write_gradescope_results(const Findings *findings, Problem *problem);
bool write_junit_results(const Findings *findings, Problem *problem);

bool write_class_page(const ClassResults *results, Problem *problem);
bool write_grades(const ClassResults *results, Problem *problem);
/* These two write nothing without a roster, or a download from Moodle. */
bool write_filled_roster(const ClassResults *results, Problem *problem);
bool write_feedback_zip(const ClassResults *results, Problem *problem);
/* On standard output. */
void print_summary(const ClassResults *results);

#endif
