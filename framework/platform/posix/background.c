/* Background jobs as POSIX processes.
 *
 * A program that has opened a window cannot safely fork() and carry on in the copy. The graphics driver's
 * threads may hold locks that the copy would never see released, and macOS forbids it outright. So
 * background_open() forks a supervisor while the program is still simple, and the supervisor forks each job:
 *
 *     the program  <-- socket -->  the supervisor  <-- socket --  a job  (which may start other programs)
 *
 * The supervisor answers every START with exactly one REPLY, even if the job was cancelled, so a reply can
 * never be mistaken for that of a later job. When the program ends, for whatever reason, its socket closes,
 * and the supervisor stops the job and exits. */
#include "platform/background.h"

#include "platform/posix/child_reports.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct Background {
    pid_t supervisor; /* -1 if it could not be started */
    int socket;
    bool is_running; /* a job was started, and its reply has not been read yet */
};

typedef enum PacketKind {
    PACKET_NONE, /* the other end has closed the socket */
    PACKET_START,
    PACKET_CANCEL,
    PACKET_REPLY,
} PacketKind;

/* The supervisor's record of the running job. */
typedef struct Job {
    pid_t id;     /* 0 if no job is running */
    int reply;    /* the socket on which the job sends its reply */
    int children; /* the socket on which the job's child processes send their ids */
} Job;

static const Job NO_JOB = {0, -1, -1};
static const Text NO_BYTES = {0};

/* The ends are closed in any program that is started later, and never take the place of a standard stream. */
static bool open_socket_pair(int ends[2])
{
    int opened[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM, 0, opened);
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(opened[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(opened[i]);
    }
    return ends[0] >= 0 && ends[1] >= 0;
}

static void send_all(int socket, const void *bytes, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        const ssize_t count = send(socket, (const char *)bytes + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return; /* The other end is gone, which the next receive_all() reports. */
        sent += count > 0 ? (size_t)count : 0;
    }
}

static bool receive_all(int socket, void *bytes, size_t size)
{
    for (size_t received = 0; received < size;) {
        const ssize_t count = recv(socket, (char *)bytes + received, size - received, 0);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        received += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* A packet is its kind, the length of its body, and the body. */
static void send_packet(int socket, PacketKind kind, const Text *body)
{
    const size_t header[2] = {kind, body->length};
    send_all(socket, header, sizeof header);
    send_all(socket, body->chars, body->length);
}

/* Waits for a packet. Its body is added to `body` only if all of it arrives. */
static PacketKind receive_packet(int socket, Text *body)
{
    size_t header[2];
    if (!receive_all(socket, header, sizeof header))
        return PACKET_NONE;
    char *bytes = NEW_ARRAY(char, header[1] + 1);
    const bool is_complete = receive_all(socket, bytes, header[1]);
    if (is_complete)
        text_add_bytes(body, bytes, header[1]);
    free(bytes);
    return is_complete ? (PacketKind)header[0] : PACKET_NONE;
}

static void wait_for_exit(pid_t id)
{
    while (waitpid(id, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static _Noreturn void run_job(BackgroundFunction *function, const Text *request, int reply_socket)
{
    setsid();
    Text reply = {0};
    function(request, &reply);
    send_packet(reply_socket, PACKET_REPLY, &reply);
    _exit(EXIT_SUCCESS);
}

/* Returns NO_JOB if the system refuses. */
static Job start_job(BackgroundFunction *function, const Text *request, int program_socket)
{
    int reply[2] = {-1, -1}, children[2] = {-1, -1};
    const pid_t id = open_socket_pair(reply) && open_socket_pair(children) ? fork() : -1;
    if (id == 0) {
        close(program_socket);
        process_report_children_to(children[1]);
        run_job(function, request, reply[1]);
    }
    close(reply[1]);
    close(children[1]);
    if (id > 0)
        return (Job){id, reply[0], children[0]};
    close(reply[0]);
    close(children[0]);
    return NO_JOB;
}

/* Kills whatever is left of the job. The job's own group goes first, so that no new child can appear. */
static void stop_job(const Job *job)
{
    kill(job->id, SIGKILL);
    kill(-job->id, SIGKILL);
    /* A child may have ended long ago, and its id may have been reused. Only the job's own descendants are
     * in the session that it began with setsid(). */
    for (pid_t child; recv(job->children, &child, sizeof child, MSG_DONTWAIT) == (ssize_t)sizeof child;)
        if (getsid(child) == job->id)
            kill(-child, SIGKILL);
    wait_for_exit(job->id);
    close(job->reply);
    close(job->children);
}

/* Waits until the job ends, or until the program sends a CANCEL or closes its socket. */
static void wait_for_job(const Job *job, int program_socket, Text *reply)
{
    struct pollfd watched[2] = {{.fd = job->reply, .events = POLLIN},
                                {.fd = program_socket, .events = POLLIN}};
    while (poll(watched, 2, -1) < 0 && errno == EINTR)
        continue;
    if (watched[0].revents != 0)
        receive_packet(job->reply, reply);
}

static _Noreturn void supervise(BackgroundFunction *function, int program_socket)
{
    /* Leave the terminal, so that Ctrl-C cannot end the supervisor before it has stopped its job. */
    setsid();
    const int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);

    for (;;) {
        Text request = {0}, reply = {0};
        const PacketKind kind = receive_packet(program_socket, &request);
        if (kind == PACKET_NONE)
            _exit(EXIT_SUCCESS);
        /* A CANCEL needs no action here, because its arrival has already ended wait_for_job(). */
        if (kind == PACKET_START) {
            const Job job = start_job(function, &request, program_socket);
            if (job.id != 0) {
                wait_for_job(&job, program_socket, &reply);
                stop_job(&job);
            }
            send_packet(program_socket, PACKET_REPLY, &reply);
        }
        text_free(&request);
        text_free(&reply);
    }
}

Background *background_open(BackgroundFunction *function)
{
    int ends[2];
    fflush(NULL);
    const pid_t id = open_socket_pair(ends) ? fork() : -1;
    if (id == 0) {
        close(ends[0]);
        supervise(function, ends[1]);
    }
    close(ends[1]);
    Background *background = NEW(Background);
    *background = (Background){.supervisor = id, .socket = ends[0]};
    return background;
}

void background_close(Background *background)
{
    if (background == NULL)
        return;
    background_cancel(background);
    /* close() alone would not reach the supervisor if a later fork() has copied this descriptor. */
    shutdown(background->socket, SHUT_RDWR);
    close(background->socket);
    if (background->supervisor > 0)
        wait_for_exit(background->supervisor);
    free(background);
}

void background_start(Background *background, const Text *request)
{
    background_cancel(background);
    send_packet(background->socket, PACKET_START, request);
    background->is_running = true;
}

bool background_poll(Background *background, Text *reply)
{
    struct pollfd watched = {.fd = background->socket, .events = POLLIN};
    if (!background->is_running || (background->supervisor > 0 && poll(&watched, 1, 0) <= 0))
        return false;
    receive_packet(background->socket, reply);
    background->is_running = false;
    return true;
}

void background_cancel(Background *background)
{
    if (!background->is_running)
        return;
    Text discarded = {0};
    send_packet(background->socket, PACKET_CANCEL, &NO_BYTES);
    receive_packet(background->socket, &discarded);
    text_free(&discarded);
    background->is_running = false;
}
