/* Stands in for raylib's rlgl.h, as raylib.h beside it does. */

void rlBegin (int), rlEnd (void);
void rlSetTexture (unsigned);
void rlColor3f (float, float, float);
void rlTexCoord2f (float, float);
void rlVertex3f (float, float, float);
