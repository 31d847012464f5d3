#pragma OPENCL EXTENSION cl_khr_fp16 : enable
KERNEL {
  half x = ID;
  half4 v = (half4)(x, x + 1, 0.5h, 2048.0h);
  EXPECT(sqrt(x * x) == x);
  EXPECT(fma(x, 2.0h, 1.0h) == 2 * ID + 1);
  EXPECT(dot(v.xyz, (half3)(1, 1, 4)) == 2 * ID + 3);
  EXPECT(as_ushort(nextafter(v.w, v.w * 2)) == 0x6801);
  EXPECT(convert_half_rtp(2049 + 2 * ID) == 2050 + 2 * ID);
  EXPECT(all(isnan(v * 0 / 0)));
}
