#version 330 core
// A solid with nothing printed on it.
in vec2 light;
flat in vec4 ground;
out vec4 colour;

void main() {
    colour = vec4(ground.rgb * light.x + light.y, 1.0);
}
