// Each kernel is run by one group of ITEMS work-items. EXPECT counts in out[0]
// how often it was reached, and leaves in out[1] a line where it did not hold.
#define ITEMS 16
#define EXPECT(condition)                                                      \
  (atomic_inc(out), (condition) ? 0 : atomic_xchg(out + 1, __LINE__))
#define KERNEL kernel void k(global int *out)
#define SUBGROUP_KERNEL __attribute__((intel_reqd_sub_group_size(8))) KERNEL
#define ID ((int)get_local_id(0))
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
