/* Times `hooke grade 3 --no-pictures` on classes of the given sizes, and compares that with just compiling
 * their files.
 *
 *     bench-class 300 3000
 *
 * The class comes from Moodle, with a roster. One student in ten is late, and one in ten has an adjustment.
 * Every file of every student is different, so no cache can help. One file in four has a sign flipped. Only
 * the first class is also compiled without Hooke, with one compiler for each processor. */
#include "base/random.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/system.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const task_files[] = {"spring.c", "impulse.c", "rope.c", "quaternion.c"};

typedef struct Cost {
    double seconds;
    double seconds_after_marks; /* the part of that time which only the feedback needs */
    double cpu_seconds;
    long peak_kilobytes; /* of `hooke grade` itself, the only process that holds the whole class */
} Cost;

static void flip_a_sign(Text *code, Random *random)
{
    LIST(char *) signs = {0};
    for (char *at = strstr(code->chars, "BEGIN ANSWER"); at != NULL && at[0] != '\0'; at++)
        if (string_starts_with(at, " + ") || string_starts_with(at, " - "))
            LIST_ADD(&signs, at + 1);
    if (signs.count > 0) {
        char *sign = signs.items[random_below(random, signs.count)];
        *sign = *sign == '+' ? '-' : '+';
    }
    LIST_FREE(&signs);
}

static Path file_of(const char *class, int student, size_t task)
{
    return path_of("%s/Student %04d_%d_assignsubmission_file/%s", class, student, student, task_files[task]);
}

static void write_class(const char *class, int size)
{
    Random random = {1};
    for (int student = 0; student < size; student++) {
        for (size_t task = 0; task < COUNT_OF(task_files); task++) {
            const Path path = file_of(class, student, task);
            Text code = {0};
            Problem problem;
            if (!file_read(path_of("solutions/sheet3/%s", task_files[task]).text, &code, &problem))
                give_up("%s", problem.message);
            if (random_below(&random, 4) == 0)
                flip_a_sign(&code, &random);
            text_printf(&code, "int student_number = %d;\n", student);
            if (!folder_make(path_folder(path.text).text, &problem) ||
                !file_write_text(path.text, &code, &problem))
                give_up("%s", problem.message);
            text_free(&code);
        }
    }
}

static void write_roster_and_adjustments(const char *scratch, int size)
{
    Text roster = {0};
    Text adjustments = {0};
    text_add(&roster, "Identifier,Full name,Email address,Status,Grade,Maximum grade\n");
    text_add(&adjustments, "id,task,set,add,extra_days,comment\n");
    for (int student = 0; student < size; student++) {
        text_printf(&roster, "Participant %d,Student %04d,s%d@example.org,Submitted for grading%s,,20.00\n",
                    student, student, student, student % 10 == 0 ? " - 2 days 3 hours late" : "");
        if (student % 10 == 5)
            text_printf(&adjustments, "s%d@example.org,3.1,4,,,Appeal upheld\n", student);
    }
    Problem problem;
    if (!file_write_text(path_of("%s/roster.csv", scratch).text, &roster, &problem) ||
        !file_write_text(path_of("%s/adjustments.csv", scratch).text, &adjustments, &problem))
        give_up("%s", problem.message);
    text_free(&roster);
    text_free(&adjustments);
}

/* The CPU time of every process that this program has started. A process that outlives its sandbox becomes
 * our child (see PR_SET_CHILD_SUBREAPER in main()), so it is counted too. */
static double cpu_seconds_so_far(void)
{
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static Cost start_counting(void)
{
    return (Cost){.cpu_seconds = -cpu_seconds_so_far(), .seconds = -clock_seconds()};
}

static Cost stop_counting(Cost cost)
{
    cost.cpu_seconds += cpu_seconds_so_far();
    cost.seconds += clock_seconds();
    return cost;
}

static long peak_kilobytes_of(pid_t id)
{
    Text status = {0};
    file_read(path_of("/proc/%ld/status", (long)id).text, &status, NULL);
    const char *line = strstr(text_string(&status), "VmHWM:");
    const long kilobytes = line != NULL ? strtol(line + strlen("VmHWM:"), NULL, 10) : 0;
    text_free(&status);
    return kilobytes;
}

/* Collects the orphans that became our children and have since ended. `process` itself is left for
 * process_wait(). */
static void reap_orphans(const Process *process)
{
    siginfo_t ended = {0};
    while (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0 &&
           ended.si_pid != process->id) {
        waitpid(ended.si_pid, NULL, 0);
        ended.si_pid = 0;
    }
}

/* Runs the command, and notes its peak memory and how long it goes on once the marks are ready. */
static void run_to_its_end(const char *const words[], Cost *cost)
{
    const double seconds_between_looks = 0.02;
    Strings argv = {0};
    strings_add_all(&argv, words);
    Process process;
    Problem problem;
    if (!process_start(&process, argv.items, &(ProcessOptions){0}, &problem))
        give_up("%s", problem.message);
    double marks_ready_at = HUGE_VAL;
    while (!process_wait(&process, seconds_between_looks)) {
        const long now = peak_kilobytes_of(process.id);
        cost->peak_kilobytes = now > cost->peak_kilobytes ? now : cost->peak_kilobytes;
        if (strstr(text_string(&process.errors), "The marks are ready") != NULL)
            marks_ready_at = fmin(marks_ready_at, clock_seconds());
        reap_orphans(&process);
    }
    if (process.status != 0)
        give_up("%s failed:\n%s", words[0], text_string(&process.errors));
    process_free(&process);
    strings_free(&argv);
    cost->seconds_after_marks = fmax(0, clock_seconds() - marks_ready_at);
}

static Cost compile_class(const char *class, int size, const char *scratch)
{
    const Cost cost = start_counting();
    fflush(NULL);
    for (int worker = 0; worker < processor_count(); worker++) {
        if (fork() != 0)
            continue;
        for (int student = worker; student < size; student += processor_count())
            for (size_t task = 0; task < COUNT_OF(task_files); task++)
                run_to_its_end((const char *[]){"gcc", "-std=c11", "-O0", "-shared", "-fPIC",
                                                "-Iframework/include", file_of(class, student, task).text,
                                                "-o", path_of("%s/%d.so", scratch, worker).text, NULL},
                               &(Cost){0});
        _exit(EXIT_SUCCESS);
    }
    for (int worker = 0, status = 0; worker < processor_count(); worker++)
        if (wait(&status) < 0 || status != 0)
            give_up("the class does not compile.");
    return stop_counting(cost);
}

static Cost grade_class(const char *class, const char *scratch)
{
    Cost cost = start_counting();
    run_to_its_end((const char *[]){path_of("%s/hooke", path_folder(path_of_self()).text).text, "grade", "3",
                                    class, "--out", path_of("%s/out", scratch).text, "--no-pictures",
                                    "--seed", "2", "--roster", path_of("%s/roster.csv", scratch).text,
                                    "--adjustments", path_of("%s/adjustments.csv", scratch).text, NULL},
                   &cost);
    return stop_counting(cost);
}

int main(int argc, char *argv[])
{
    path_remember_self(argv[0]);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    printf("%-8s %9s %9s %9s %9s   against the row above, on %d processors\n", "", "students", "seconds",
           "CPU s", "peak MB", processor_count());
    Cost before = {0};
    for (int i = 1; i < argc; i++) {
        int size = 0;
        Path scratch;
        Problem problem = {"give the sizes of the classes, as in: bench-class 300 3000"};
        if (!string_to_int(argv[i], &size) || size < 1 || !folder_make_temporary(&scratch, &problem))
            give_up("%s", problem.message);
        const Path class = path_of("%s/class", scratch.text);
        write_class(class.text, size);
        write_roster_and_adjustments(scratch.text, size);
        if (i == 1) {
            before = compile_class(class.text, size, scratch.text);
            printf("%-8s %9d %9.1f %9.1f\n", "compile", size, before.seconds, before.cpu_seconds);
        }
        const Cost cost = grade_class(class.text, scratch.text);
        printf("%-8s %9d %9.1f %9.1f %9.1f   time x%.2f, CPU x%.2f", "grade", size, cost.seconds,
               cost.cpu_seconds, (double)cost.peak_kilobytes / 1024, cost.seconds / before.seconds,
               cost.cpu_seconds / before.cpu_seconds);
        if (i > 1)
            printf(", memory x%.2f", (double)cost.peak_kilobytes / (double)before.peak_kilobytes);
        printf("; the marks were ready after %.1f s\n", cost.seconds - cost.seconds_after_marks);
        before = cost;
        folder_remove(scratch.text);
    }
    return EXIT_SUCCESS;
}
