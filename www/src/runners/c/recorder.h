/* What the probes in a recorded program call. `recorder.js` supplies the imports. */
#define RECORD_IMPORT(name) __attribute__((import_module("recorder"), import_name(#name)))
RECORD_IMPORT(enter) int record_enter(void);
RECORD_IMPORT(leave) void record_leave(int *call);
RECORD_IMPORT(step) int record_step(int line);
/* A name has a part at each level, such as `cur`, `.red` and `[0]`. */
RECORD_IMPORT(name) void record_name(int level, const char *name);
RECORD_IMPORT(index) void record_index(int level, int index);
RECORD_IMPORT(number) void record_number(double number);
RECORD_IMPORT(truth) void record_truth(int truth);
RECORD_IMPORT(text) void record_text(const void *characters, int most);
RECORD_IMPORT(row) void record_row(const void *characters, int most);
RECORD_IMPORT(grid) void record_grid(void);
RECORD_IMPORT(field) int record_field(const char *format, ...);

/* With no buffer, what is printed comes out while its line is still running. */
#include <stdio.h>
__attribute__((constructor)) static void record_start(void) { setvbuf(stdout, 0, _IONBF, 0); }

#define RECORD_CALL int record_call __attribute__((cleanup(record_leave))) = record_enter()
#define RECORD_STEP record_step(__LINE__)
#define RECORD_ROWS 12
/* A register has no address. */
#define register
/* Optimising thousands of probes would take far longer than running them. */
#pragma clang optimize off

#ifndef __cplusplus

#define RECORD_DUMP(x) __builtin_dump_struct((struct { __typeof__(x) value; } *)&(x), record_field)
#define RECORD_VALUE(x) record_name(0, #x), RECORD_DUMP(x)
#define RECORD_TARGET(x) record_name(0, #x), RECORD_DUMP(*x)
#define RECORD_LIST(x) \
    for (int i_ = 0, n_ = sizeof x / sizeof x[0]; i_ < n_ && n_ <= 6; i_++) \
        record_name(0, #x), record_index(1, i_), RECORD_DUMP(x[i_])
#define RECORD_GRID(x) \
    record_name(0, #x); \
    for (int i_ = 0; i_ < RECORD_ROWS; i_++) record_row((const char *)x + i_ * sizeof x[0], sizeof x[0]); \
    record_grid()

#else

#define RECORD_VALUE(x) record_name(0, #x), judge_recorder::record_show(x, 1)

namespace judge_recorder {

/* Whether the name of a type starts so. The program may not have included the header that declares it. */
template <class T> constexpr bool is(const char *start) {
    const char *name = __PRETTY_FUNCTION__;
    while (*name++ != '=') {}
    return __builtin_strncmp(name + 1, start, __builtin_strlen(start)) == 0;
}
template <class T> constexpr bool is_list() {
    return __is_array(T) || is<T>("std::vector<") || is<T>("std::array<") || is<T>("std::string") || is<T>("std::basic_string<");
}
template <class T> T &any();
template <class T> using Item = __remove_cvref(decltype(any<const T>()[0]));
template <class T> constexpr bool is_row() {
    if constexpr (is_list<T>()) return __is_same(Item<T>, char);
    else return false;
}
template <class T> int record_length(const T &list) {
    if constexpr (__is_array(T)) return __array_extent(T, 0);
    else return list.size();
}

template <class T> void record_show(const T &value, int level);
/* An array whose length is a variable fits no template. */
inline void record_show(...) {}
template <int> void get();

template <int I, template <class...> class Tuple, class... Parts> void record_show_parts(const Tuple<Parts...> &tuple, int level) {
    if constexpr (I < sizeof...(Parts)) {
        record_index(level, I);
        record_show(get<I>(tuple), level + 1);
        record_show_parts<I + 1>(tuple, level);
    }
}

template <class T> void record_show_rows(const T &rows, int count) {
    for (int i = 0; i < count && i < RECORD_ROWS; i++)
        if (record_length(rows[i]) > 0) record_row(&rows[i][0], record_length(rows[i]));
    record_grid();
}

/* What `__builtin_dump_struct` calls. It indents by two spaces a level, and gives the address of what it can't print. */
struct Fields {
    int level;
    template <class... Rest> void operator()(const Rest &...) const {}
    template <class A, class B, class C> void operator()(const char *, const A &indent, const B &, const C &name) const {
        record_name(level + __builtin_strlen(indent) / 2 - 1, name);
    }
    template <class A, class B, class C, class T>
    void operator()(const char *format, const A &indent, const B &type, const C &name, const T &value) const {
        (*this)(format, indent, type, name);
        int inner = level + __builtin_strlen(indent) / 2;
        if constexpr (!__is_pointer(T)) record_show(value, inner);
        else if constexpr (!__is_void(__remove_pointer(T))) {
            if (format[10] == '*') record_show(*value, inner);
        }
    }
};

template <class T> void record_show(const T &value, int level) {
    if (level > 4) return;
    if constexpr (__is_same(T, bool)) record_truth(value);
    else if constexpr (__is_same(T, char)) value < ' ' ? record_number(value) : record_text(&value, 1);
    else if constexpr (__is_integral(T) || __is_enum(T)) record_number((long long)value);
    else if constexpr (__is_pointer(T)) {
        using Target = __remove_cv(__remove_pointer(T));
        if constexpr (is_row<Target>() && __is_array(Target)) record_show_rows(value, RECORD_ROWS);
        else if constexpr (__is_same(Target, int) || (__is_class(Target) && !is<Target>("_IO_FILE") && !is<Target>("std::b"))) {
            if (level == 1) record_show(*value, level);
        }
    } else if constexpr (is_row<T>()) {
        record_text(record_length(value) > 0 ? &value[0] : "", record_length(value));
    } else if constexpr (is_list<T>()) {
        if constexpr (is_row<Item<T>>()) record_show_rows(value, record_length(value));
        else if (record_length(value) <= (__is_class(Item<T>) || __is_array(Item<T>) ? 4 : 6))
            for (int i = 0; i < record_length(value); i++) record_index(level, i), record_show(value[i], level + 1);
    } else if constexpr (is<T>("std::pair<")) {
        record_name(level, "first"), record_show(value.first, level + 1);
        record_name(level, "second"), record_show(value.second, level + 1);
    } else if constexpr (is<T>("std::tuple<")) record_show_parts<0>(value, level);
    else if constexpr (__is_class(T) && !is<T>("std::") && !is<T>("(lambda")) __builtin_dump_struct(&value, Fields{level});
}

}

#endif
