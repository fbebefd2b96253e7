// The engine's side of shim/fuzzed.c. AFL++ only proposes inputs: one that looks like a failure
// counts once an ordinary build fails on it too.
#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/threads.h"
#include "engine/guided_build.h"
#include "engine/search.h"
#include "run/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { MOST_BYTES = 512, LONGEST_SEED = 64, SEED_BYTE_VALUES = 32, SEEDS = 12, POLL_MS = 50 };

// Past the time given, for the inputs that reached new code to meet the sanitizers.
enum { REPLAY_SECONDS = 2 };

// With fewer there is no AC.
enum { NEEDED_INPUTS = 20 };

struct guide {
    const struct search_plan *plan;
    struct search_result *result;
    struct evaluator evaluator;
    struct test test;
    struct run_files files;
    struct process fuzzer;
    int listener;
    double deadline; // 0 until AFL++ has sent its first input
};

// Short, so that a mutation often hits a byte that matters. Small bytes give small boards, and
// stand for themselves in the input, which is what comparison logging looks for.
static char *write_seeds(uint64_t seed) {
    char *folder = scratch_folder();
    for (unsigned i = 0; i < SEEDS; i++) {
        struct choices choices = choices_seeded(seed, i);
        char bytes[LONGEST_SEED], name[16];
        for (size_t at = 0; at < sizeof bytes; at++)
            bytes[at] = (char)choose(&choices, SEED_BYTE_VALUES);
        bytes[0] = (char)i; // one seed or more for each way of decoding
        snprintf(name, sizeof name, "%u", i);
        free(scratch_file(folder, name, (struct text){bytes, sizeof bytes >> i / 4}));
    }
    return folder;
}

static void decode(struct guide *guide, const uint8_t *bytes, size_t size) {
    struct choices choices = choices_from_bytes(bytes, size);
    test_free(&guide->test);
    guide->plan->problem->make(guide->evaluator.workspace, (struct step){.stage = STAGE_GUIDED},
                               &choices, &guide->test, &NO_RUN);
}

static void try_ordinary_builds(struct guide *guide, bool is_counted) {
    struct observation seen =
        evaluate(&guide->evaluator, &guide->test,
                 (struct effort){true, true, .may_fork = true, .confirms = true});
    seen.is_repeat = is_counted;
    note_test(guide->result, &guide->test, STAGE_GUIDED, guide->result->tally.inputs, &seen);
    observation_free(&seen);
}

static bool readable(int descriptor) {
    struct pollfd event = {descriptor, POLLIN, 0};
    while (!interrupted() && poll(&event, 1, POLL_MS) <= 0)
        continue;
    return !interrupted();
}

// Whether the fuzzer's build seems to pass.
static bool run_fuzzed_build(struct guide *guide, int shim, struct observation *seen) {
    run_files_reset(&guide->files, guide->test.input);
    const struct program_limits *limits = &guide->plan->program->limits;
    const uint64_t allowed[2] = {(uint64_t)limits->seconds + 1, (limits->output_mb << 20) + 1};
    send(shim, allowed, sizeof allowed, MSG_NOSIGNAL);
    int status = -1;
    if (readable(shim))
        recv(shim, &status, sizeof status, 0);
    struct run run = {status == 0 ? VERDICT_AC : VERDICT_RE, guide->plan->program,
                      .output = run_files_output(&guide->files, allowed[1])};
    if (status == 0 && seen->answer.bytes)
        judge_run((struct judging){&guide->evaluator.jury->judge,
                                   &guide->evaluator.runners[ROLE_CHECKER], &guide->test, true},
                  &run, seen);
    const bool passes = run.verdict == VERDICT_AC && decide(seen).outcome == OUTCOME_PASS;
    run_free(&run);
    return passes;
}

static void serve(struct guide *guide, int shim) {
    uint8_t message[1 + MOST_BYTES];
    const ssize_t size = readable(shim) ? recv(shim, message, sizeof message, 0) : 0;
    if (size <= 0)
        return;
    decode(guide, message + 1, (size_t)size - 1);
    if (guide->test.cases == 0)
        return;
    struct observation seen =
        evaluate(&guide->evaluator, &guide->test, (struct effort){.may_fork = true});
    const struct decision decision = decide(&seen);
    if (decision.outcome == OUTCOME_PASS &&
        (decision.skip == SKIP_REFUSED || decision.skip == SKIP_INVALID ||
         run_fuzzed_build(guide, shim, &seen)))
        note_test(guide->result, &guide->test, STAGE_GUIDED, 0, &seen);
    else
        try_ordinary_builds(guide, false);
    observation_free(&seen);
}

static void listen_in(struct guide *guide, const char *folder) {
    // By way of the folder's descriptor, since an address has room for only 108 bytes.
    const int opened = open(folder, O_PATH | O_CLOEXEC);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/referee.socket", opened);
    guide->listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (bind(guide->listener, (const struct sockaddr *)&address, sizeof address) != 0 ||
        listen(guide->listener, 4) != 0)
        give_up(STATUS_NO_VERDICT, "cannot listen in %s: %s", folder, strerror(errno));
    close(opened);
}

static void start_fuzzer(struct guide *guide, const char *target) {
    const struct search_plan *plan = guide->plan;
    char *seeds = write_seeds(plan->seed);
    struct words command = {0}, variables = {0};
    // AFL++ 4.00c has neither `-c 0` nor -G; it ignores the variable that stands for -G.
    WORDS_ADD(&command, "afl-fuzz", "-i", seeds, "-o", "afl", "-c", target, "-l", "2A");
    words_add(&variables, "AFL_INPUT_LEN_MAX=%d", MOST_BYTES);
    words_add(&command, "-s%u", (unsigned)(plan->seed % INT32_MAX));
    // Long, since the shim has its own alarm and may wait while a failure is confirmed.
    words_add(&command, "-t%.0f", 1000 * (20 * plan->program->limits.seconds + 10));
    WORDS_ADD(&command, "--", target);
    // Bytes that are cut off read as zeros and change no path, but could then never be set.
    WORDS_ADD(&variables, "AFL_DISABLE_TRIM=1", "AFL_NO_UI=1", "AFL_SKIP_CPUFREQ=1",
              "AFL_NO_AFFINITY=1", "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_FAST_CAL=1",
              "AFL_IGNORE_UNKNOWN_ENVS=1", "ASAN_OPTIONS=abort_on_error=1:symbolize=0");
    words_add(&variables, "REFEREE_INPUT=/proc/%d/fd/%d", (int)getpid(), guide->files.input);
    words_add(&variables, "REFEREE_OUTPUT=/proc/%d/fd/%d", (int)getpid(), guide->files.output);
    words_add(&variables, "REFEREE_FOLDER=%s", guide->files.folder);
    process_open(&guide->fuzzer,
                 &(struct process_spec){.command = &command,
                                        .variables = (const char *const *)variables.items});
    listen_in(guide, guide->fuzzer.files.folder);
    struct run_limits limits = limits_of(plan->program, BUILD_SANITIZED);
    limits.cpu_seconds = limits.sleep_seconds = 0;
    limits.output_bytes = 0;
    limits.grace_seconds = 2; // to release its shared memory, which would outlive a kill
    process_start(&guide->fuzzer, &limits, NULL);
    words_free(&command);
    words_free(&variables);
    free(seeds);
}

static void fuzzer_ended(struct guide *guide) {
    const struct run_report report = process_wait(&guide->fuzzer);
    if (report.end == RUN_NOT_STARTED)
        give_up(STATUS_NO_VERDICT, "cannot run afl-fuzz: %s", strerror(report.code));
    if (interrupted())
        return;
    // getopt complains on standard error, and AFL++ itself after "[-]" on standard output.
    const struct text errors = process_errors(&guide->fuzzer);
    const struct text log = run_files_output(&guide->fuzzer.files, UINT64_MAX);
    const char *complaint = errors.size ? errors.bytes : text_find(log, "[-]");
    give_up_quoting(STATUS_NO_VERDICT, complaint ? complaint : log.bytes,
                    "afl-fuzz stopped early (--guided needs AFL++ 4.00c or later):");
    free(errors.bytes);
    free(log.bytes);
}

static void serve_until_done(struct guide *guide) {
    struct pollfd events[] = {{guide->listener, POLLIN, 0}, {guide->fuzzer.socket, POLLIN, 0}};
    for (double shown = 0; !guide->result->failure.decision.ends_search && !interrupted();) {
        const double now = clock_seconds();
        const bool has_enough = guide->result->tally.stage_inputs[STAGE_GUIDED] >= NEEDED_INPUTS;
        if (guide->deadline > 0 && now > guide->deadline + (has_enough ? 0 : EXTRA_SECONDS))
            break;
        if (now > shown + 0.5) {
            char *line =
                text_format("AFL++: %s inputs", grouped(guide->result->tally.inputs).digits);
            show_status(line);
            free(line);
            shown = now;
        }
        if (poll(events, COUNT_OF(events), POLL_MS) <= 0)
            continue;
        if (events[1].revents)
            fuzzer_ended(guide);
        const int shim =
            events[0].revents ? accept4(guide->listener, NULL, NULL, SOCK_CLOEXEC) : -1;
        if (shim >= 0) {
            if (guide->deadline == 0)
                guide->deadline = clock_seconds() + guide->plan->seconds;
            serve(guide, shim);
            close(shim);
        }
    }
    show_status("");
}

// The fuzzer's build has no sanitizer, so each input that reached new code gets the ordinary ones.
static void replay_queue(struct guide *guide) {
    char *folder = text_format("%s/afl/default/queue", guide->fuzzer.files.folder);
    DIR *queue = opendir(folder);
    const double deadline = clock_seconds() + REPLAY_SECONDS;
    for (const struct dirent *entry; queue && !guide->result->failure.decision.ends_search &&
                                     !interrupted() && (entry = readdir(queue));) {
        char *path = text_format("%s/%s", folder, entry->d_name);
        struct text bytes;
        if (clock_seconds() > deadline) {
            guide->result->tally.first_pass_left += entry->d_name[0] != '.';
        } else if (file_read(path, &bytes)) {
            decode(guide, (const uint8_t *)bytes.bytes, bytes.size);
            if (guide->test.cases > 0)
                try_ordinary_builds(guide, true);
            free(bytes.bytes);
        }
        free(path);
    }
    if (queue)
        closedir(queue);
    free(folder);
}

void search_guided(const struct search_plan *plan, struct search_result *result) {
    struct search_plan known_only = *plan;
    known_only.seconds = 0;
    search_for_failure(&known_only, result);
    if (result->failure.decision.ends_search || plan->seconds == 0 || interrupted())
        return;
    char *target = build_for_fuzzer(plan->program);
    struct guide guide = {plan, result,
                          .evaluator = evaluator_open(plan->problem, plan->program, NULL)};
    const double start = clock_seconds();
    run_files_open(&guide.files, plan->program->limits.input_name,
                   plan->program->limits.output_name);
    start_fuzzer(&guide, target);
    serve_until_done(&guide);
    const uint64_t tried = result->tally.stage_inputs[STAGE_GUIDED];
    result->tally.needed_left = NEEDED_INPUTS - MIN(tried, NEEDED_INPUTS);
    if (interrupted() && tried < FEWEST_GUIDED_INPUTS)
        result->tally.first_pass_left = FEWEST_GUIDED_INPUTS - tried;
    shutdown(guide.fuzzer.socket, SHUT_WR);
    close(guide.listener);
    replay_queue(&guide);
    result->seconds += clock_seconds() - start;
    process_close(&guide.fuzzer);
    run_files_close(&guide.files);
    evaluator_close(&guide.evaluator);
    test_free(&guide.test);
    free(target);
}
