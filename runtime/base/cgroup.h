/* The CPU quota that a Linux container sets through control groups, of version 1 or 2. */
#ifndef CT_BASE_CGROUP_H
#define CT_BASE_CGROUP_H

/* The tightest quota of the process's group and those above it, in CPUs rounded up, or 0 for none.
 * `membership` is the file that names its groups, and `root` is where they are mounted. */
unsigned ct_cgroup_cpus(const char *membership, const char *root);

#endif
