#include "run/slots.h"

#include <assert.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

// The lock guards these three counts, and `changed` is signalled whenever one falls.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static size_t slots = SIZE_MAX, taken;
static size_t wanting_all; // while there is one, nobody else gets a slot

static _Thread_local bool has_all;

void slots_set(size_t count) {
    pthread_mutex_lock(&lock);
    assert(taken == 0 && count > 0);
    slots = count;
    pthread_mutex_unlock(&lock);
}

void slot_take(void) {
    if (has_all)
        return;
    pthread_mutex_lock(&lock);
    while (taken == slots || wanting_all > 0)
        pthread_cond_wait(&changed, &lock);
    taken++;
    pthread_mutex_unlock(&lock);
}

static void give_back(size_t count) {
    pthread_mutex_lock(&lock);
    assert(taken >= count);
    taken -= count;
    pthread_mutex_unlock(&lock);
    pthread_cond_broadcast(&changed);
}

void slot_give_back(void) {
    if (!has_all)
        give_back(1);
}

void slots_take_all(void) {
    assert(!has_all);
    pthread_mutex_lock(&lock);
    wanting_all++;
    while (taken > 0)
        pthread_cond_wait(&changed, &lock);
    wanting_all--;
    taken = slots;
    pthread_mutex_unlock(&lock);
    has_all = true;
}

void slots_give_all_back(void) {
    has_all = false;
    give_back(slots);
}
