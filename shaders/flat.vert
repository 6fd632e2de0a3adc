#version 330 core
// A rectangle, in pixels from the top left. All four of its vertices carry the same attributes.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 clip;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 source;  // on the texture; with no width, this is a plain box
layout(location = 4) in vec4 form;    // corner radius, outline, blur, angle
uniform vec2 screen;
uniform float downwards;  // -1 normally, and 1 to draw upside down
uniform sampler2D picture;
out vec2 place;  // on the texture, or from the middle of a box
flat out vec4 paint;
flat out vec4 edge;  // corner radius, outline, blur, and 1 for a picture
flat out vec2 half_size;

void main() {
    bool pictured = source.z != 0.0;
    half_size = rect.zw / 2.0;
    vec2 centre = rect.xy + half_size;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    mat2 turn = mat2(cos(form.w), sin(form.w), -sin(form.w), cos(form.w));
    vec2 at = centre + turn * (corner * (half_size + (pictured ? 0.0 : form.z + 1.0)));
    at = clamp(at, clip.xy, clip.xy + clip.zw);
    place = (at - centre) * turn;
    if (pictured) place = (source.xy + source.zw * (place / rect.zw + 0.5)) / vec2(textureSize(picture, 0));
    paint = vec4(tint.rgb * tint.a, tint.a);
    edge = vec4(form.xyz, pictured);
    gl_Position = vec4((at / screen * 2.0 - 1.0) * vec2(1.0, downwards), 0.0, 1.0);
}
