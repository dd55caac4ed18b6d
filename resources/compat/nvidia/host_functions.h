// nvcc has these on the host too, and clang does not.
#pragma once
#pragma clang system_header

template <class First, class Second> auto min(First a, Second b) -> decltype(a + b) { return b < a ? b : a; }
template <class First, class Second> auto max(First a, Second b) -> decltype(a + b) { return a < b ? b : a; }
