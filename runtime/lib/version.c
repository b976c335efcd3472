#include <cardtable.h>

#include "base/os.h"

const char *ct_version(void) {
    return CT_VERSION;
}

unsigned ct_cpu_count(void) {
    return ct_os_cpu_count();
}
