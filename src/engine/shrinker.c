#include "engine/shrinker.h"

#include "base/clock.h"

#include <assert.h>

bool shrinker_must_stop(struct shrinker *shrinker) {
    shrinker->cut_short |= interrupted() || clock_seconds() > shrinker->deadline;
    return shrinker->cut_short;
}

bool shrinker_try(struct shrinker *shrinker, struct test candidate) {
    if (shrinker->runs == 0)
        seen_first(&shrinker->tried, test_hash(&shrinker->best));
    const bool fresh =
        !shrinker_must_stop(shrinker) && seen_first(&shrinker->tried, test_hash(&candidate));
    shrinker->runs += fresh;
    if (!fresh || !shrinker->fails(shrinker->context, &candidate)) {
        shrinker->cut_short |= interrupted();
        test_free(&candidate);
        return false;
    }
    test_free(&shrinker->latest);
    shrinker->latest = candidate;
    return true;
}

void shrinker_keep(struct shrinker *shrinker) {
    assert(shrinker->latest.input.bytes);
    if (shrinker->first && !shrinker->first->input.bytes)
        *shrinker->first = test_take(&shrinker->best);
    test_free(&shrinker->best);
    shrinker->best = test_take(&shrinker->latest);
    if (shrinker->kept)
        shrinker->kept(shrinker->context);
}

struct test shrinker_finish(struct shrinker *shrinker) {
    test_free(&shrinker->latest);
    seen_free(&shrinker->tried);
    return test_take(&shrinker->best);
}
