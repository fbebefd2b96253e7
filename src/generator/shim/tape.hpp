// Stands in for <random> when a C++ generator is built. The standard types stay what they are; only
// their draws come from the tape.
#pragma once
#pragma GCC system_header
#include_next <random>

#if __cplusplus >= 201103L
extern "C" unsigned long long referee_draw(unsigned long long top);

namespace std {

// The overload of shuffle beats the standard one, and leaves the order alone where the tape is
// zero.
#define REFEREE_ENGINE(Engine)                                                        \
    template <> inline Engine::result_type Engine::operator()() {                     \
        return min() + (result_type)referee_draw(max() - min());                      \
    }                                                                                 \
    template <class Iterator> void shuffle(Iterator first, Iterator last, Engine &) { \
        for (; last - first > 1; ++first)                                             \
            swap(*first, *(first + referee_draw(last - first - 1)));                  \
    }

REFEREE_ENGINE(mt19937)
REFEREE_ENGINE(mt19937_64)
REFEREE_ENGINE(minstd_rand0)
REFEREE_ENGINE(minstd_rand)
REFEREE_ENGINE(ranlux24_base)
REFEREE_ENGINE(ranlux48_base)
REFEREE_ENGINE(ranlux24)
REFEREE_ENGINE(ranlux48)
REFEREE_ENGINE(knuth_b)

// One draw, of which zero is the low end. The library's own would spin on an engine that gives
// zeros.
#define REFEREE_RANGE(Integer)                                                              \
    template <>                                                                             \
    template <class Engine>                                                                 \
    inline Integer uniform_int_distribution<Integer>::operator()(Engine &,                  \
                                                                 const param_type &range) { \
        const unsigned long long low = range.a(), high = range.b();                         \
        return (Integer)(low + referee_draw(high - low));                                   \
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

} // namespace std
#endif
