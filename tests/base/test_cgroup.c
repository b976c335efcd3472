#include "base/cgroup.h"
#include "check.h"

static unsigned cpus(const char *membership) {
    return ct_cgroup_cpus(membership, "tests/cases/cgroup/mounted");
}

TEST(a_quota_is_rounded_up_and_the_tightest_level_counts) {
    /* The leaf has no quota, its parent 2.5 CPUs, and the top 8. */
    CHECK_EQ(cpus("tests/cases/cgroup/nested"), 3);
}

TEST(a_container_sees_only_the_top_of_its_path) {
    CHECK_EQ(cpus("tests/cases/cgroup/hidden"), 8);
}

TEST(version_1_has_a_folder_for_the_cpu_controller) {
    CHECK_EQ(cpus("tests/cases/cgroup/version-1"), 4);
}

TEST(without_a_quota_there_is_no_limit) {
    CHECK_EQ(cpus("tests/cases/cgroup/none"), 0);
    CHECK_EQ(ct_cgroup_cpus("tests/cases/cgroup/nested", "tests/cases"), 0);
}
