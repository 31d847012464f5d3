// Stands in for hlsl.h, which Debian's clang lacks. Most of HLSL's functions are
// builtins under another name, and the shaders spell those HLSL(name).
using uint = unsigned int;
using uint2 = vector<uint, 2>;
using uint3 = vector<uint, 3>;
using uint4 = vector<uint, 4>;
using int4 = vector<int, 4>;
using float2 = vector<float, 2>;
using float3 = vector<float, 3>;
using float4 = vector<float, 4>;

#define HLSL(name) __builtin_hlsl_##name
#define EACH(name) __builtin_elementwise_##name
#define HLSL_EACH(name) __builtin_hlsl_elementwise_##name
#define SPIRV(name) __builtin_spirv_##name
