// Plain C++ that is compiled both for the executor and for the host, which must agree to the bit.
#pragma clang fp contract(off)

template <typename To, typename From> FUNCTION To as(From from) { return __builtin_bit_cast(To, from); }
FUNCTION float small_float(u64 a) { return float(int(a % 20001) - 10000) / 64; }

struct Shape { FUNCTION virtual u64 area(u64 x) const = 0; };
struct Square : Shape { FUNCTION u64 area(u64 x) const override { return x * x; } };
struct Strip : Shape { u64 width = 3; FUNCTION u64 area(u64 x) const override { return x * width; } };
struct Big { u64 words[9]; char tail; };

FUNCTION __attribute__((noinline)) u64 fibonacci(unsigned n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
FUNCTION __attribute__((noinline)) u64 measure(const Shape& shape, u64 x) { return shape.area(x); }
FUNCTION __attribute__((noinline)) Big rotate(Big big, unsigned by) {
    Big turned = big;
    for (unsigned i = 0; i < 9; ++i)
        turned.words[(i + by) % 9] = big.words[i];
    return turned;
}

constexpr int cases = 24;

FUNCTION u64 compute(int which, u64 a, u64 b) {
    using i64 = long long;
    using u128 = unsigned __int128;
    typedef int int4v __attribute__((ext_vector_type(4)));
    typedef unsigned char byte8v __attribute__((ext_vector_type(8)));
    const unsigned x = unsigned(a), y = unsigned(b);
    const float f = small_float(a), g = small_float(b);
    switch (which) {
    case 0: return a / (b | 1) + a % (b | 1) + x / (y | 1) + x % (y | 1);
    case 1: return u64(i64(a | 1) / (i64(b) | 1)) + u64(int(x | 1) % (int(y) | 1));
    case 2: return (a << (b & 63)) ^ (a >> (b & 63)) ^ u64(i64(a) >> (b & 63)) ^ u64(int(x) >> (y & 31));
    case 3: return u64(short(a) * (signed char)b) + (unsigned char)(a * b) + (short(a) < short(b));
    case 4: return __builtin_popcountll(a) + 100 * __builtin_clz(x | 1) + 10000 * __builtin_ctzll(a | 1ull << 63);
    case 5: return __builtin_bswap64(a) ^ __builtin_bitreverse32(x) ^ __builtin_rotateleft32(x, y) ^ __builtin_rotateright64(a, b);
    case 6: return u64(u128(a) * b >> 64) + u64(__int128(i64(a)) * i64(b) >> 70) + (u128(a) * 5 < u128(b) * 3);
    case 7: {
        int sum;
        u64 product;
        return __builtin_add_overflow(int(x), int(y), &sum) + 2 * __builtin_mul_overflow(a, b, &product) + product + sum;
    }
    case 8: return u64(__builtin_elementwise_add_sat(x, y)) + u64(__builtin_elementwise_sub_sat(int(x), int(y)));
    case 9: return as<unsigned>(f * g + f / (g + 0.001f)) + u64(as<unsigned>(__builtin_fmaf(f, g, 0.1f)));
    case 10: return as<u64>(double(a) * 0.1 - double(i64(b))) ^ as<unsigned>(float(a)) ^ as<unsigned>(float(int(y)));
    case 11: return u64(int(f)) + u64(i64(double(g) * 1e9)) + unsigned(__builtin_fabsf(g));
    case 12: return as<unsigned>(__builtin_floorf(f) + __builtin_ceilf(g) * __builtin_rintf(f) - __builtin_roundf(g) + __builtin_truncf(f));
    case 13: {
        const float p = as<float>(x), q = as<float>(y);
        return (p < q) + 2 * (p >= q) + 4 * (p != q) + 8 * __builtin_isnan(p) + 16 * __builtin_isinf(p) + 32 * __builtin_isnormal(p) +
               64 * u64(as<unsigned>(__builtin_copysignf(__builtin_fminf(f, g) + 0.3f, q)));
    }
    case 14: return as<unsigned short>(_Float16(f)) + (u64(as<unsigned short>(_Float16(_Float16(f) * _Float16(g)))) << 16);
    case 15: {
        int4v v = {int(x) / 8, int(y) / 8, 3, int(a >> 40)};
        v = v.wzyx + (v > 0);
        v[y & 3] = 7;
        return u64(v[x & 3]) + as<u64>(as<byte8v>(a) + as<byte8v>(b).s70615243);
    }
    case 16: return fibonacci(x % 11);
    case 17: {
        Square square;
        Strip strip;
        return measure(x % 3 == 0 ? static_cast<Shape&>(square) : strip, b);
    }
    case 18: {
        Big big{{a, b, 1, 2, 3, 4, 5, 6, a ^ b}, char(x)};
        big = rotate(big, y % 9);
        return big.words[x % 9] + u64(big.tail);
    }
    case 19: { // Values that swap on every turn, and lanes that leave at different turns.
        for (unsigned i = 0; i < x % 7; ++i) {
            const u64 held = a;
            a = b;
            b = held;
        }
        return a - 2 * b;
    }
    case 20: { // A loop with two ways in.
        unsigned n = x % 9;
        if (y & 1)
            goto second;
    first:
        a = a * 3 + 1;
    second:
        a ^= a >> 7;
        if (n-- > 0)
            goto first;
        return a;
    }
    case 21: {
        unsigned char bytes[40] = {};
        __builtin_memcpy(bytes + x % 30, &b, 1 + y % 8);
        __builtin_memset(bytes + y % 30, 7, x % 5);
        u64 sum = 0;
        for (unsigned char byte : bytes)
            sum = sum * 31 + byte;
        return sum;
    }
    case 22: { // The compiler sums this in closed form, on 65 bits.
        u64 sum = 0;
        for (u64 i = 0; i < a % 1000; ++i)
            sum += i * i;
        return sum;
    }
    default: return as<unsigned>(__builtin_sqrtf(__builtin_fabsf(f))) + as<u64>(__builtin_ldexp(double(g), int(x % 40) - 20));
    }
}
