#include <spirv_builtins.h>
KERNEL {
  // Halfway between two bfloats, which goes to the even one.
  float tie = as_float(0x3f808000 + (ID << 16));
  EXPECT(__spirv_ConvertFToBF16INTEL(tie) == 0x3f80 + (ID + 1) / 2 * 2);
  EXPECT(as_int(__spirv_ConvertBF16ToFINTEL((ushort)(0x3f80 + ID))) == 0x3f800000 + (ID << 16));
  // This driver keeps more bits than TF32 has.
  EXPECT(fabs(__spirv_RoundFToTF32INTEL(ID + 0.3f) / (ID + 0.3f) - 1) <= 0x1p-10f);
}
