#version 330 core
// A solid with a sprite from the atlas printed on it.
uniform sampler2D atlas;
uniform float cell;  // just under half a cell: beyond it lies the next sprite
in vec2 offset;
in vec2 light;
flat in vec3 middle;
flat in vec4 ground;
out vec4 colour;

void main() {
    vec4 sprite = texture(atlas, middle.xy + clamp(offset, -cell, cell));
    vec4 surface = sprite + ground * (1.0 - sprite.a);
    colour = vec4(surface.rgb * light.x + light.y, surface.a) * middle.z;
}
