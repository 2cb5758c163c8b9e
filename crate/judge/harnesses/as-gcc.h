/* What GCC's libraries do and others don't. Each part is switched on only for a source that needs it. */

#ifdef JUDGE_GETS
#include <stdio.h>
static inline char *judge_gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    if (next == EOF && length == 0) return NULL;
    line[length] = '\0';
    return line;
}
#define gets judge_gets
#endif

#ifdef JUDGE_GNU_ALGORITHMS
#include <algorithm>
#include <numeric>
#ifdef _LIBCPP_VERSION
namespace std {
template <class T> constexpr T judge_gcd(T a, T b) { return b == 0 ? a : judge_gcd<T>(b, a % b); }
template <class T> constexpr T judge_lg(T n) { return n > 1 ? 1 + judge_lg<T>(n / 2) : 0; }
}
#define __gcd judge_gcd
#define __lg judge_lg
#endif
#endif

/* After sync_with_stdio(false), cin and cout have buffers apart from those of scanf and printf. */
#ifdef JUDGE_OWN_BUFFERS
#include <cstdio>
#include <cstdlib>
#include <iostream>
extern "C" long judge_read(int, void *, unsigned long) __asm__("read");
extern "C" long judge_write(int, const void *, unsigned long) __asm__("write");
struct judge_buffer : std::streambuf {
    char text[8192];
    int underflow() override {
        long length = judge_read(0, text, sizeof text);
        if (length <= 0) return -1;
        setg(text, text, text + length);
        return (unsigned char)text[0];
    }
    int sync() override {
        if (pptr() != pbase()) judge_write(1, pbase(), pptr() - pbase());
        setp(text, text + sizeof text);
        return 0;
    }
    int overflow(int next) override { return sync(), next < 0 ? 0 : sputc((char)next); }
};
static inline bool judge_sync(bool is_synced = true) {
    static bool is_done;
    if (!is_synced && !is_done) {
        is_done = true;
        std::setvbuf(stdout, nullptr, _IOFBF, 0);
        std::cin.rdbuf(new judge_buffer);
        std::cout.rdbuf(new judge_buffer);
        std::atexit([] { std::cout.flush(); });
    }
    return is_synced;
}
#define sync_with_stdio(...) sync_with_stdio(judge_sync(__VA_ARGS__))
#endif
