// Linked into somebody's unmodified program for `referee check --guided`, which carries this text
// inside it. Before any of the program's own constructors, it trades the fuzzer's bytes for an
// input, runs the program in a child, and tells the harness how that ended.
//
// The problem, the oracle and the verdict all stay in the harness, so nothing here can clash with
// the program's names, and the fuzzer is guided by the program's coverage alone.
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

static void redirect(int descriptor, const char *variable, int mode) {
    const char *path = getenv(variable);
    const int file = path ? open(path, mode) : -1;
    if (file < 0 || dup2(file, descriptor) < 0)
        _exit(EXIT_FAILURE);
    close(file);
}

// From AFL++'s runtime. The first two are what __AFL_INIT() stands for; afl-fuzz looks for the
// text.
__attribute__((used)) static const char deferred[] = "##SIG_AFL_DEFER_FORKSRV##";
void __afl_manual_init(void);
extern unsigned char *__afl_area_ptr;
extern unsigned __afl_map_size;

// What -fsanitize-coverage=trace-pc,trace-cmp calls and AFL++'s runtime lacks.
void __sanitizer_cov_trace_pc(void) {
    const uint64_t place = (uintptr_t)__builtin_return_address(0);
    __afl_area_ptr[(place * 0x9e3779b97f4a7c15U >> 32) % __afl_map_size] = 1;
}

void __sanitizer_cov_trace_cmpf(float a, float b) {
    (void)a, (void)b;
}

void __sanitizer_cov_trace_cmpd(double a, double b) {
    (void)a, (void)b;
}

// How often a loop ran changes with every board. If that counted, the queue would fill with boards
// that only differ in size, and comparison logging would find no byte that it may change.
static void forget_hit_counts(void) {
    for (unsigned edge = 0; edge < __afl_map_size; edge++)
        __afl_area_ptr[edge] = __afl_area_ptr[edge] != 0;
}

__attribute__((constructor(101))) static void run_under_referee(void) {
    __afl_manual_init();
    // The first byte is spare: an empty message would read as a closed socket.
    char message[4097] = {0};
    const ssize_t size = read(STDIN_FILENO, message + 1, sizeof message - 1);
    const struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = "referee.socket"};
    const int harness = socket(AF_UNIX, SOCK_SEQPACKET, 0);
    uint64_t allowed[2] = {0}; // seconds, and bytes of output
    if (size < 0 || connect(harness, (const struct sockaddr *)&address, sizeof address) != 0 ||
        send(harness, message, (size_t)size + 1, MSG_NOSIGNAL) < 0 ||
        recv(harness, allowed, sizeof allowed, 0) <= 0)
        _exit(EXIT_FAILURE);

    const pid_t child = fork();
    if (child == 0) {
        close(harness);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect(STDIN_FILENO, "REFEREE_INPUT", O_RDONLY);
        redirect(STDOUT_FILENO, "REFEREE_OUTPUT", O_WRONLY);
        const char *folder = getenv("REFEREE_FOLDER");
        if (!folder || chdir(folder) != 0 || setenv("TMPDIR", folder, 1) != 0)
            _exit(EXIT_FAILURE);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){allowed[1], allowed[1]});
        alarm((unsigned)allowed[0]);
        return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        _exit(EXIT_FAILURE);
    send(harness, &status, sizeof status, MSG_NOSIGNAL);
    forget_hit_counts();
    _exit(EXIT_SUCCESS);
}
