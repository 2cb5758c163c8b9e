/* Takes the place of the sanitizers' library, which WebAssembly and MinGW lack. The first fault ends
   the program, with a line for the judge: U+0001, "undefined", its kind, its line and a number. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <execinfo.h>
#include <signal.h>
#include <sys/resource.h>
#endif
#ifdef __cplusplus
extern "C" {
#endif

/* As both compilers lay them out. */
struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, info; };
struct indexing { struct place place; const struct type *array, *index; };

static void fail(const char *kind, unsigned line, long long number) {
    fprintf(stderr, "\n\1undefined %s %u %lld\n", kind, line, number);
    /* With no line of the program's own, the stack has to give it. */
    if (line == 0) abort();
    _Exit(1);
}

static unsigned own_line(const void *data) {
    const struct place *place = (const struct place *)data;
    return place->file && strstr(place->file, "solution.c") ? place->line : 0;
}

/* An integer that is wider than a pointer is passed by its address. */
static long long value_of(const struct type *type, void *value) {
    unsigned bits = 1u << (type->info >> 1), spare = bits < 64 ? 64 - bits : 0;
    uint64_t raw = bits > 8 * sizeof value ? *(uint64_t *)value : (uintptr_t)value;
    return type->info & 1 ? (int64_t)(raw << spare) >> spare : (int64_t)raw;
}

void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {
    fail("index", own_line(data), value_of(((struct indexing *)data)->index, index));
}
void __ubsan_handle_local_out_of_bounds_abort(void) { fail("outside", 0, 0); }
void __ubsan_handle_missing_return(void *data) { fail("no-return", own_line(data), 0); }
void __ubsan_handle_negate_overflow_abort(void *data, void *a) { fail("overflow", own_line(data), 0); }
#define ON_OVERFLOW(name) \
    void __ubsan_handle_##name##_overflow_abort(void *data, void *a, void *b) { fail("overflow", own_line(data), 0); }
ON_OVERFLOW(add) ON_OVERFLOW(sub) ON_OVERFLOW(mul) ON_OVERFLOW(divrem)

/* The page's C++ library calls this when one of its own checks fails. */
void judge_container_misused(void) { fail("container", 0, 0); }

int judge_checked_scanf(size_t room, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vscanf(format, arguments);
    va_end(arguments);
    if (count < 1 || strncmp(format + strspn(format, " \n"), "%s", 2) != 0) return count;
    va_start(arguments, format);
    if (!memchr(va_arg(arguments, char *), '\0', room < 64 ? room : 64) && room < 64) fail("string", line, 0);
    va_end(arguments);
    return count;
}

#ifdef __GLIBC__
/* U+0002 and the addresses of the calls, as the page gives them after a trap. */
static void print_stack(int number) {
    void *returns[16];
    int count = backtrace(returns, 16);
    fputs("\n\2", stderr);
    for (int i = 0; i < count; i++) fprintf(stderr, " %p", (void *)((char *)returns[i] - 1));
    _Exit(128 + number);
}

static char *stack_top;

/* A fault at about the stack's limit is recursion that went too deep. Any other is left as it is. */
static void name_overflow(int number, siginfo_t *fault, void *context) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    size_t depth = stack_top - (char *)fault->si_addr, margin = 1 << 20;
    if (depth + margin > limit.rlim_cur && depth < limit.rlim_cur + margin) fputs("\nstack overflow\n", stderr);
    signal(number, SIG_DFL);
}

__attribute__((constructor)) static void watch_signals(void) {
    static char spare_stack[1 << 16];
    stack_t spare = {spare_stack, 0, sizeof spare_stack};
    struct sigaction on_fault;
    memset(&on_fault, 0, sizeof on_fault);
    on_fault.sa_sigaction = name_overflow;
    on_fault.sa_flags = SA_SIGINFO | SA_ONSTACK;
    stack_top = (char *)__builtin_frame_address(0);
    sigaltstack(&spare, NULL);
    sigaction(SIGSEGV, &on_fault, NULL);
    signal(SIGABRT, print_stack);
}
#endif

#ifdef __cplusplus
}
#endif
