#version 330 core
// A whole picture. Without a GPU this is much faster than flat.frag, which runs both of its branches.
uniform sampler2D picture;
in vec2 place;
out vec4 colour;

void main() {
    colour = textureLod(picture, place, 0.0);
}
