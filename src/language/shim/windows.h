// The little of windows.h, process.h and conio.h that a generator takes its seed from.
#ifndef REFEREE_WINDOWS_H
#define REFEREE_WINDOWS_H

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef unsigned int DWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;

typedef union {
    DWORD LowPart;
    LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct {
    unsigned short wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;

// It runs faster than on Windows, so that no two runs see the same time.
static __inline__ ULONGLONG GetTickCount64(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (ULONGLONG)now.tv_sec * 1000000 + (ULONGLONG)now.tv_nsec / 1000;
}

static __inline__ int QueryPerformanceCounter(LARGE_INTEGER *count) {
    count->QuadPart = (LONGLONG)GetTickCount64();
    return 1;
}

static __inline__ void GetSystemTime(SYSTEMTIME *now) {
    memset(now, 0, sizeof *now);
    now->wSecond = (unsigned short)(GetTickCount64() / 1000 % 60);
    now->wMilliseconds = (unsigned short)(GetTickCount64() % 1000);
}

#define GetLocalTime GetSystemTime
#define GetTickCount() ((DWORD)GetTickCount64())
#define timeGetTime GetTickCount
#define GetCurrentProcessId GetTickCount
#define _getpid GetTickCount
#define Sleep(milliseconds) ((void)(milliseconds))

#endif
