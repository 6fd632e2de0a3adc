"""The screens that both games share. `Application.go` leads from one to another."""
