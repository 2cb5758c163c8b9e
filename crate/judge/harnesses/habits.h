/* Stand-ins for what programs use on their authors' machines. Any file that is read holds the
   board. What is written to a file goes among the errors, where the judge looks if there is no output. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#endif

static inline FILE *judge_open(const char *path, const char *mode) {
    int reads = mode[0] == 'r';
    if (strcmp(path, reads ? "/dev/stdin" : "/dev/stdout") == 0) return reads ? stdin : stdout;
    if (strncmp(path, "/dev/", 5) != 0) fprintf(stderr, "\n\1%s %s\n", reads ? "input-file" : "wrote-file", path);
    return reads ? stdin : stderr;
}

static inline FILE *judge_reopen(const char *path, const char *mode, FILE *stream) {
    if (stream == stdout && strcmp(path, "/dev/stdout") != 0) fprintf(stderr, "\n\1output-file %s\n", path);
    return stream == stdout || stream == stderr ? stream : judge_open(path, mode);
}

/* Visual Studio's scanf_s takes a size after each string or character, which scanf doesn't. */
static inline int judge_scanf(const char *format, ...) {
    void *to[8] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at && count < 8; at = strchr(at + 1, '%')) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlL");
        if (!*at) break;
        if (is_stored) to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("cs[", *at)) (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

/* Every file is a standard stream, which the program may go on to use. */
static inline int judge_close(FILE *file) { return file == stdin ? 0 : fflush(file); }

static inline int judge_system(const char *command) { return !command; }

#if defined(__cplusplus) && defined(JUDGE_FILE_STREAMS)
#include <fstream>
#include <iostream>
template <class Stream, char Mode> struct judge_stream : Stream {
    judge_stream() : Stream(Mode == 'r' ? std::cin.rdbuf() : std::cerr.rdbuf()) {}
    judge_stream(const std::string &path, int = 0) : judge_stream() { open(path); }
    void open(const std::string &path, int = 0) {
        if (judge_open(path.c_str(), Mode == 'r' ? "r" : "w") == stdout) this->rdbuf(std::cout.rdbuf());
    }
    bool is_open() const { return true; }
    void close() {}
};
namespace std {
using judge_ifstream = judge_stream<istream, 'r'>;
using judge_ofstream = judge_stream<ostream, 'w'>;
}
#define ifstream judge_ifstream
#define ofstream judge_ofstream
#endif

#ifdef __cplusplus
namespace std {
using ::judge_close;
using ::judge_open;
using ::judge_reopen;
using ::judge_system;
}
#endif
#define fclose(file) judge_close(file)
#define fopen(path, mode) judge_open(path, mode)
#define freopen(path, mode, stream) judge_reopen(path, mode, stream)
#define fopen_s(file, path, mode) (*(file) = judge_open(path, mode), 0)
#define freopen_s(file, path, mode, stream) (*(file) = judge_reopen(path, mode, stream), 0)
#define scanf_s judge_scanf
#define printf_s printf
#define system(command) judge_system(command)
