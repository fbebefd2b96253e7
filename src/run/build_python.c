// Python.
#include "base/memory.h"
#include "base/status.h"
#include "run/build.h"

// Prints the interpreter's own path, which spares every run the start-up of a version manager's
// wrapper. A file that declares no encoding must be UTF-8 even in its comments, which compile()
// alone does not check.
static const char probe[] =
    "import re, sys, traceback\n"
    "print(sys.executable, end='')\n"
    "name = sys.argv[1]\n"
    "text = open(name, 'rb').read()\n"
    "try:\n"
    "    compile(text, name, 'exec')\n"
    "    if not re.match(br'\\xef\\xbb\\xbf|(?:.*\\n)?[ \\t\\f]*#.*coding[:=]', text): "
    "text.decode()\n"
    "except UnicodeDecodeError as error:\n"
    "    line = text.count(b'\\n', 0, error.start) + 1\n"
    "    sys.exit('%s:%d: SyntaxError: this is not UTF-8. Save the file as UTF-8, or declare its "
    "'\n"
    "             'encoding in the first line: # coding: gbk' % (name, line))\n"
    "except (SyntaxError, ValueError):\n"
    "    traceback.print_exc(0); sys.exit(1)\n";

void build_python(struct program *program, const char *const *additions) {
    free(read_source(program->name).bytes);
    struct words command = {0};
    words_add_variable(&command, "PYTHON", "python3");
    words_add_all(&program->by_hand, (const char *const *)command.items);
    words_add(&program->by_hand, *program->name == '-' ? "./%s" : "%s", program->name);
    WORDS_ADD(&command, "-I", "-c", probe, program->name);
    struct tool_result result = tool_run(&command, NULL);
    if (result.output.size == 0)
        die_quoting(STATUS_NO_VERDICT, result.errors.bytes, "%s does not work:", command.items[0]);
    char *path = realpath(program->name, NULL);
    if (!path)
        out_of_memory();
    if (result.succeeded) {
        WORDS_ADD(&program->commands[BUILD_PLAIN], result.output.bytes, "-B");
        words_add_all(&program->commands[BUILD_PLAIN], additions);
        WORDS_ADD(&program->commands[BUILD_PLAIN], path);
    } else {
        program->compile_error = text_format("%s", result.errors.bytes);
    }
    free(path);
    tool_result_free(&result);
    words_free(&command);
}
