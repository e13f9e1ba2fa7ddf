/* Declares what crawler.c takes from raylib, so that the compiler and clang-tidy can read it without. Nothing links
 * with it. Where raylib is installed, a test includes the real headers first, which holds these functions to theirs. */

#include <stdbool.h>

#ifndef RAYLIB_H
typedef struct {
  float x, y;
} Vector2;
typedef struct {
  float x, y, z;
} Vector3;
typedef struct {
  unsigned id;
} Color, Font, Shader, Texture2D;
typedef struct {
  Vector3 position, target, up;
  float fovy;
  int projection;
} Camera3D;

extern const Color BLACK, GOLD, GRAY, RAYWHITE, SKYBLUE;

enum {
  CAMERA_PERSPECTIVE,
  FLAG_WINDOW_RESIZABLE,
  LOG_WARNING,
  RL_QUADS,
  TEXTURE_WRAP_CLAMP
};
enum {
  KEY_SPACE,
  KEY_ONE,
  KEY_A,
  KEY_D,
  KEY_E,
  KEY_Q,
  KEY_S,
  KEY_U,
  KEY_W,
  KEY_ENTER,
  KEY_BACKSPACE,
  KEY_RIGHT,
  KEY_LEFT,
  KEY_DOWN,
  KEY_UP,
  KEY_F5,
  KEY_F9
};

#define PI 3.14159265F
#endif

void InitWindow (int, int, const char *);
void CloseWindow (void);
bool WindowShouldClose (void);
void SetConfigFlags (unsigned);
void SetTargetFPS (int);
void SetTraceLogLevel (int);
int GetScreenWidth (void), GetScreenHeight (void), GetKeyPressed (void), GetCharPressed (void);
float GetFrameTime (void);
int GetRandomValue (int, int);

bool FileExists (const char *);
unsigned char *LoadFileData (const char *, int *);
void UnloadFileData (unsigned char *);

const char *TextFormat (const char *, ...) __attribute__ ((format (printf, 1, 2)));
const char *CodepointToUTF8 (int, int *);
int GetCodepointNext (const char *, int *);
Font GetFontDefault (void);
Font LoadFontEx (const char *, int, const int *, int);
Vector2 MeasureTextEx (Font, const char *, float, float);
void DrawTextEx (Font, const char *, Vector2, float, float, Color);

void BeginDrawing (void), EndDrawing (void);
void BeginMode3D (Camera3D), EndMode3D (void);
void BeginShaderMode (Shader), EndShaderMode (void);
Shader LoadShaderFromMemory (const char *, const char *);
Texture2D LoadTexture (const char *);
void SetTextureWrap (Texture2D, int);
void ClearBackground (Color);
void DrawRectangle (int, int, int, int, Color);
Color Fade (Color, float);
