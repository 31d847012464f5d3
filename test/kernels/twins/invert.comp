#version 460
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 256) in;
layout(binding = 0) writeonly uniform image2D o;
layout(binding = 1) uniform texture2D image;
void main() {
  ivec2 p = ivec2(gl_GlobalInvocationID.x % 512, gl_GlobalInvocationID.x / 512);
  imageStore(o, p, 1 - texelFetch(image, p, 0));
}
