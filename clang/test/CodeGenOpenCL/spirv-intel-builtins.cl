// REQUIRES: spirv-registered-target
// RUN: %clang -target spirv64 --spirv-ext=all -S %s -o - | FileCheck %s
// RUN: %clang -target spirv64 --spirv-ext=all -cl-std=CL3.0 -S %s -o - | FileCheck %s

// CHECK: OpSubgroupShuffleINTEL
// CHECK: OpSubgroupBlockReadINTEL
// CHECK: OpSubgroupImageMediaBlockReadINTEL
// CHECK: OpControlBarrierArriveINTEL
// CHECK: OpConvertFToBF16INTEL
kernel void k(global uchar *p, read_only image2d_t image) {
  p[0] = intel_sub_group_shuffle(p[1], 1u);
  p[2] = intel_sub_group_block_read_uc(p);
  p[3] = intel_sub_group_media_block_read_uc((int2)(0), 16, 1, image);
  intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
  p[4] = intel_convert_bfloat16_as_ushort(p[5]);
}


