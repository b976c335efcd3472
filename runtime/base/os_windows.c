/* Windows, through MinGW. Paths and arguments are UTF-8, and every stream is binary. */
#define _CRT_RAND_S /* for rand_s */
#include "base/os.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MAX_WIDE_PATH = 4096, MAX_TRANSFER = 1 << 30 };

typedef struct wide_path {
    wchar_t text[MAX_WIDE_PATH];
} wide_path;

/* A path that is too long or is not UTF-8 becomes empty, which names no file. */
static wide_path widen(const char *path) {
    wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, MAX_WIDE_PATH))
        wide.text[0] = 0;
    return wide;
}

static bool narrow(const wchar_t *wide, char *text, size_t capacity) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, NULL, NULL) > 0;
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

/* Sets errno from the system's last error, and returns false. */
static bool fail(void) {
    static const struct {
        DWORD error;
        int cause;
    } CAUSES[] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                  {ERROR_PATH_NOT_FOUND, ENOENT},
                  {ERROR_INVALID_NAME, ENOENT},
                  {ERROR_ACCESS_DENIED, EACCES},
                  {ERROR_SHARING_VIOLATION, EACCES},
                  {ERROR_DISK_FULL, ENOSPC},
                  {ERROR_HANDLE_DISK_FULL, ENOSPC},
                  {ERROR_BROKEN_PIPE, EPIPE},
                  {ERROR_NO_DATA, EPIPE},
                  {ERROR_PIPE_NOT_CONNECTED, EPIPE}};
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < sizeof CAUSES / sizeof *CAUSES; i++)
        if (CAUSES[i].error == error)
            errno = CAUSES[i].cause;
    return false;
}

double ct_os_seconds(void) {
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return (double)now.QuadPart / (double)per_second.QuadPart;
}

unsigned ct_os_cpu_count(void) {
    DWORD_PTR allowed, all;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed)
        return (unsigned)__builtin_popcountll(allowed);
    /* The mask is empty for a process that spans several groups of processors. */
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count ? count : 1;
}

uint64_t ct_os_memory_limit(void) {
    return UINT64_MAX;
}

void *ct_os_allocate_lines(size_t bytes) {
    return _aligned_malloc(bytes + !bytes, CT_CACHE_LINE);
}

void ct_os_free_lines(void *block) {
    _aligned_free(block);
}

bool ct_os_random(uint64_t *bits) {
    unsigned high = 0, low = 0;
    bool drawn = rand_s(&high) == 0 && rand_s(&low) == 0;
    *bits = (uint64_t)high << 32 | low;
    return drawn;
}

/* MinGW's exact conversions take no locale, so the caller's decimal mark is swapped with a point.
 */
static void swap_decimal_marks(char *text) {
    char mark = localeconv()->decimal_point[0];
    for (; *text; text++)
        *text = (char)(*text == mark ? '.' : *text == '.' ? mark : *text);
}

void ct_os_print_real(char *text, size_t capacity, int precision, double value) {
    snprintf(text, capacity, "%.*g", precision, value);
    swap_decimal_marks(text);
}

double ct_os_read_real(const char *text, char **end) {
    char copy[512] = {0}, *stop;
    memcpy(copy, text, strnlen(text, sizeof copy - 1));
    swap_decimal_marks(copy);
    double value = strtod(copy, &stop);
    if (end)
        *end = (char *)text + (stop - copy);
    return value;
}

static ct_os_file describe(HANDLE file) {
    LARGE_INTEGER size, offset;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &size) &&
        SetFilePointerEx(file, (LARGE_INTEGER){0}, &offset, FILE_CURRENT))
        return (ct_os_file){CT_OS_REGULAR, (uint64_t)size.QuadPart, (uint64_t)offset.QuadPart};
    return (ct_os_file){.kind = GetFileType(file) == FILE_TYPE_PIPE ? CT_OS_PIPE : CT_OS_OTHER};
}

static bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* Asking a named pipe about itself would use up its one connection. */
ct_os_file ct_os_describe(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!path)
        return describe(handle_of(CT_OS_STDIN));
    if (_strnicmp(path, "\\\\.\\pipe\\", strlen("\\\\.\\pipe\\")) == 0)
        return (ct_os_file){.kind = CT_OS_PIPE};
    if (!GetFileAttributesExW(widen(path).text, GetFileExInfoStandard, &facts) ||
        facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (ct_os_file){.kind = CT_OS_OTHER};
    return (ct_os_file){CT_OS_REGULAR,
                        .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow};
}

int ct_os_open(const char *path, ct_os_file *file) {
    if (path && is_folder(path)) {
        errno = EISDIR;
        return -1;
    }
    int descriptor =
        path ? _wopen(widen(path).text, O_RDONLY | O_BINARY | O_NOINHERIT) : CT_OS_STDIN;
    if (descriptor >= 0)
        *file = describe(handle_of(descriptor));
    return descriptor;
}

void ct_os_close(int descriptor, const ct_os_file *file) {
    if (descriptor != CT_OS_STDIN)
        _close(descriptor);
    else if (file->kind == CT_OS_REGULAR)
        _lseeki64(descriptor, (int64_t)file->offset, SEEK_SET);
}

static bool identify(const char *path, int standard_stream, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = path ? CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                     OPEN_EXISTING, 0, NULL)
                       : handle_of(standard_stream);
    bool found = GetFileInformationByHandle(file, facts);
    if (path && file != INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
        CloseHandle(file);
    return found;
}

bool ct_os_is_same_file(const char *input, const char *output) {
    BY_HANDLE_FILE_INFORMATION one, other;
    return ct_os_describe(input).kind == CT_OS_REGULAR && identify(input, CT_OS_STDIN, &one) &&
           identify(output, CT_OS_STDOUT, &other) &&
           one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

/* A console that cannot take escape sequences is treated as a file, so that it gets none. */
bool ct_os_is_terminal(int descriptor) {
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode) &&
           (descriptor == CT_OS_STDIN || mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* A pipe cannot be waited for, so it is looked at again and again. One that has ended is ready. */
bool ct_os_wait_for_input(int descriptor, int milliseconds) {
    HANDLE file = handle_of(descriptor);
    DWORD waiting, mode;
    if (GetConsoleMode(file, &mode))
        return WaitForSingleObject(file, (DWORD)milliseconds) != WAIT_TIMEOUT;
    double end = ct_os_seconds() + milliseconds / 1000.0;
    while (GetFileType(file) == FILE_TYPE_PIPE &&
           PeekNamedPipe(file, NULL, 0, NULL, &waiting, NULL) && waiting == 0) {
        if (milliseconds >= 0 && ct_os_seconds() >= end)
            return false;
        Sleep(1);
    }
    return true;
}

/* Only the wide call gives what is typed beyond ASCII. Ctrl-Z at the start of a line is the end. */
static ptrdiff_t read_console(HANDLE console, char *bytes, size_t room) {
    enum { MOST_TYPED = 1024, BYTES_EACH = 3, CTRL_Z = 0x1A };
    wchar_t typed[MOST_TYPED];
    DWORD count, wanted = room / BYTES_EACH < MOST_TYPED ? (DWORD)room / BYTES_EACH : MOST_TYPED;
    if (!ReadConsoleW(console, typed, wanted ? wanted : 1, &count, NULL))
        return fail() - 1;
    if (count == 0 || typed[0] == CTRL_Z)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, bytes,
                               room < MAX_TRANSFER ? (int)room : MAX_TRANSFER, NULL, NULL);
}

static ptrdiff_t read_file(HANDLE file, void *bytes, size_t room, OVERLAPPED *place) {
    DWORD size;
    if (ReadFile(file, bytes, room < MAX_TRANSFER ? (DWORD)room : MAX_TRANSFER, &size, place))
        return (ptrdiff_t)size;
    bool ended = GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF;
    return ended ? 0 : fail() - 1;
}

ptrdiff_t ct_os_read(int descriptor, void *bytes, size_t room) {
    DWORD mode;
    HANDLE file = handle_of(descriptor);
    return GetConsoleMode(file, &mode) ? read_console(file, bytes, room)
                                       : read_file(file, bytes, room, NULL);
}

ptrdiff_t ct_os_read_at(int descriptor, void *bytes, size_t room, uint64_t offset) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    return read_file(handle_of(descriptor), bytes, room, &place);
}

bool ct_os_write(int descriptor, const void *bytes, size_t size) {
    for (DWORD written; size > 0; size -= written, bytes = (const char *)bytes + written)
        if (!WriteFile(handle_of(descriptor), bytes,
                       size < MAX_TRANSFER ? (DWORD)size : MAX_TRANSFER, &written, NULL))
            return fail();
    return true;
}

uint64_t ct_os_room(int descriptor) {
    wide_path folder;
    ULARGE_INTEGER room;
    DWORD length = GetFinalPathNameByHandleW(handle_of(descriptor), folder.text, MAX_WIDE_PATH, 0);
    wchar_t *slash = length > 0 && length < MAX_WIDE_PATH ? wcsrchr(folder.text, L'\\') : NULL;
    if (!slash)
        return UINT64_MAX;
    slash[1] = 0;
    return GetDiskFreeSpaceExW(folder.text, &room, NULL, NULL) ? room.QuadPart : UINT64_MAX;
}

bool ct_os_draft_begin(ct_os_draft *draft, const char *path) {
    errno = !*path ? ENOENT : is_folder(path) ? EISDIR : ENAMETOOLONG;
    if (errno != ENAMETOOLONG || strlen(path) >= sizeof draft->path)
        return false;
    strcpy(draft->path, path);
    unsigned attempt = 0;
    do {
        snprintf(draft->temporary, sizeof draft->temporary, "%s.%lu-%u.tmp", path,
                 GetCurrentProcessId(), attempt++);
        draft->descriptor = _wopen(widen(draft->temporary).text,
                                   O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_NOINHERIT, 0666);
    } while (draft->descriptor < 0 && errno == EEXIST);
    return draft->descriptor >= 0;
}

bool ct_os_draft_end(ct_os_draft *draft, bool keep) {
    keep = keep && _commit(draft->descriptor) == 0;
    int cause = errno;
    if (_close(draft->descriptor) == 0 && keep &&
        (MoveFileExW(widen(draft->temporary).text, widen(draft->path).text,
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
         fail()))
        return true;
    cause = keep ? errno : cause;
    DeleteFileW(widen(draft->temporary).text);
    errno = cause;
    return false;
}

const char *ct_os_temporary_folder(char *path, size_t capacity) {
    wide_path folder;
    return GetTempPathW(MAX_WIDE_PATH, folder.text) && narrow(folder.text, path, capacity) ? path
                                                                                           : ".";
}

bool ct_os_make_folder(const char *path) {
    if (_wmkdir(widen(path).text) != 0 && errno != EEXIST)
        return false;
    errno = ENOTDIR;
    return is_folder(path);
}

static UINT console_code_page;

static void restore_console(void) {
    if (console_code_page)
        SetConsoleOutputCP(console_code_page);
}

/* The arguments that main gets have lost what the system's code page lacks. */
void ct_os_convert_arguments(char **argv) {
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 0; wide && i < count && argv[i]; i++) {
        size_t capacity = 3 * wcslen(wide[i]) + 1;
        char *text = malloc(capacity);
        if (text && narrow(wide[i], text, capacity))
            argv[i] = text;
        else
            free(text);
    }
    LocalFree(wide);
}

void ct_os_start_program(void) {
    for (int descriptor = CT_OS_STDIN; descriptor <= CT_OS_STDERR; descriptor++) {
        _setmode(descriptor, O_BINARY);
        DWORD mode;
        if (descriptor != CT_OS_STDIN && GetConsoleMode(handle_of(descriptor), &mode))
            SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

void ct_os_exit(int status) {
    restore_console();
    _Exit(status);
}

static void (*interrupt_handler)(bool from_terminal);

static BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    interrupt_handler(true);
    return TRUE;
}

void ct_os_catch_interrupt(void (*handler)(bool from_terminal)) {
    interrupt_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void ct_os_raise_interrupt(void) {
    ct_os_exit((int)STATUS_CONTROL_C_EXIT);
}

void ct_os_release_blocks_from(size_t size) {
    (void)size;
}
