// A fake NVIDIA driver library: two GPUs, or the failure that FAKE_CUDA_STATUS specifies.
#include <cstdlib>
#include <cstring>

extern "C" {
int cuInit(unsigned int) {
  const char *status = std::getenv("FAKE_CUDA_STATUS");
  return status ? std::atoi(status) : 0;
}
int cuGetErrorString(int, const char **text) {
  *text = "driver and library do not match";
  return 0;
}
int cuDriverGetVersion(int *version) {
  *version = 12080;
  return 0;
}
int cuDeviceGetCount(int *count) {
  *count = 2;
  return 0;
}
int cuDeviceGet(int *device, int ordinal) {
  *device = ordinal + 10;
  return 0;
}
int cuDeviceGetName(char *name, int length, int device) {
  std::strncpy(name, device == 10 ? "First GPU" : "Second GPU", length);
  return 0;
}
int cuDeviceGetAttribute(int *value, int attribute, int device) {
  if (attribute == 75) *value = device == 10 ? 7 : 12;
  else if (attribute == 76) *value = device == 10 ? 5 : 0;
  else if (attribute == 20) *value = device == 10 ? 0 : 3;
  else return 1;
  return 0;
}
static long currentContext = 0;
int cuDevicePrimaryCtxRetain(long *context, int device) {
  *context = (1L << 40) + device;
  return 0;
}
int cuCtxSetCurrent(long context) {
  currentContext = context;
  return 0;
}
int cuMemGetInfo_v2(size_t *freeBytes, size_t *totalBytes) {
  if (currentContext >> 40 != 1) return 201;
  *freeBytes = (currentContext & 0xff) << 30;
  *totalBytes = 80L << 30;
  return 0;
}
}
