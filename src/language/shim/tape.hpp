// Stands in for <random> when a C++ generator is built. Each standard engine becomes one that draws
// from the tape.
#pragma once
#pragma GCC system_header
#include_next <random>

#if __cplusplus >= 201103L
extern "C" unsigned long long referee_draw(unsigned long long top);
extern "C" void referee_note(unsigned long long state);

namespace std {

// The real engine runs along, only to show whether a state comes twice.
template <class Real> struct referee_engine : Real {
    using Real::Real;

    typename Real::result_type operator()() {
        return Real::min() + (typename Real::result_type)referee_take(Real::max() - Real::min());
    }

    unsigned long long referee_take(unsigned long long top) {
        const unsigned long long first = Real::operator()();
        referee_note(first * 0x9e3779b97f4a7c15U + Real::operator()());
        return referee_draw(top);
    }
};

template <class Engine> unsigned long long referee_take(Engine &, unsigned long long top) {
    return referee_draw(top);
}

template <class Real>
unsigned long long referee_take(referee_engine<Real> &engine, unsigned long long top) {
    return engine.referee_take(top);
}

// It beats the standard overload, and leaves the order alone where the tape is zero.
template <class Iterator, class Real>
void shuffle(Iterator first, Iterator last, referee_engine<Real> &engine) {
    for (; last - first > 1; ++first)
        swap(*first, *(first + engine.referee_take(last - first - 1)));
}

// One draw, of which zero is the low end. The library's own would spin on an engine that gives
// zeros.
#define REFEREE_RANGE(Integer)                                                              \
    template <>                                                                             \
    template <class Engine>                                                                 \
    inline Integer uniform_int_distribution<Integer>::operator()(Engine &engine,            \
                                                                 const param_type &range) { \
        const unsigned long long low = range.a(), high = range.b();                         \
        return (Integer)(low + referee_take(engine, high - low));                           \
    }

REFEREE_RANGE(char)
REFEREE_RANGE(short)
REFEREE_RANGE(int)
REFEREE_RANGE(long)
REFEREE_RANGE(long long)
REFEREE_RANGE(unsigned short)
REFEREE_RANGE(unsigned)
REFEREE_RANGE(unsigned long)
REFEREE_RANGE(unsigned long long)

#ifdef __GLIBCXX__
__attribute__((always_inline)) inline random_device::result_type random_device::_M_getval() {
    return (result_type)referee_draw(max());
}
#endif

using referee_mt19937 = referee_engine<mt19937>;
using referee_mt19937_64 = referee_engine<mt19937_64>;
using referee_minstd_rand0 = referee_engine<minstd_rand0>;
using referee_minstd_rand = referee_engine<minstd_rand>;
using referee_default_random_engine = referee_engine<default_random_engine>;
using referee_ranlux24 = referee_engine<ranlux24>;
using referee_ranlux48 = referee_engine<ranlux48>;
using referee_knuth_b = referee_engine<knuth_b>;

} // namespace std

#define mt19937 referee_mt19937
#define mt19937_64 referee_mt19937_64
#define minstd_rand0 referee_minstd_rand0
#define minstd_rand referee_minstd_rand
#define default_random_engine referee_default_random_engine
#define ranlux24 referee_ranlux24
#define ranlux48 referee_ranlux48
#define knuth_b referee_knuth_b
#endif
