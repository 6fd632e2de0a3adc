#version 330 core
uniform sampler2D picture;
in vec2 place;
flat in vec4 paint;
flat in vec4 edge;
flat in vec2 half_size;
out vec4 colour;

void main() {
    if (edge.w > 0.5) {
        colour = paint * textureLod(picture, place, 0.0);
        return;
    }
    vec2 beyond = abs(place) - half_size + edge.x;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - edge.x;
    float soft = max(edge.z, 0.5);
    float cover = 1.0 - smoothstep(-soft, soft, outside);
    if (edge.y > 0.0) cover *= smoothstep(-0.5, 0.5, outside + edge.y);
    colour = paint * cover;
}
