typedef unsigned long long u64;
static inline u64 level_a0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_a1(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 1;
  acc = level_a0(acc, p);
  return acc;
}
static inline u64 level_a2(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 2;
  acc = level_a1(acc, p);
  return acc;
}
static inline u64 level_a3(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 3;
  acc = level_a2(acc, p);
  return acc;
}
static inline u64 level_a4(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 4;
  acc = level_a3(acc, p);
  return acc;
}
static inline u64 level_a5(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 5;
  acc = level_a4(acc, p);
  return acc;
}
static inline u64 level_a6(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 6;
  acc = level_a5(acc, p);
  return acc;
}
static inline u64 level_a7(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 7;
  acc = level_a6(acc, p);
  return acc;
}
static inline u64 level_a8(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 8;
  acc = level_a7(acc, p);
  return acc;
}
static inline u64 level_a9(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 9;
  acc = level_a8(acc, p);
  return acc;
}
static inline u64 level_a10(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 10;
  acc = level_a9(acc, p);
  return acc;
}
static inline u64 level_a11(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 11;
  acc = level_a10(acc, p);
  return acc;
}
static inline u64 level_a12(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 12;
  acc = level_a11(acc, p);
  return acc;
}
static inline u64 level_a13(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 13;
  acc = level_a12(acc, p);
  return acc;
}
static inline u64 level_a14(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 14;
  acc = level_a13(acc, p);
  return acc;
}
static inline u64 level_a15(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 15;
  acc = level_a14(acc, p);
  return acc;
}
static inline u64 level_a16(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 16;
  acc = level_a15(acc, p);
  return acc;
}
static inline u64 level_a17(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 17;
  acc = level_a16(acc, p);
  return acc;
}
static inline u64 level_a18(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 18;
  acc = level_a17(acc, p);
  return acc;
}
static inline u64 level_a19(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 19;
  acc = level_a18(acc, p);
  return acc;
}
static inline u64 level_a20(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 20;
  acc = level_a19(acc, p);
  return acc;
}
static inline u64 level_a21(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 21;
  acc = level_a20(acc, p);
  return acc;
}
static inline u64 level_a22(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 22;
  acc = level_a21(acc, p);
  return acc;
}
static inline u64 level_a23(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 23;
  acc = level_a22(acc, p);
  return acc;
}
static inline u64 level_a24(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 24;
  acc = level_a23(acc, p);
  return acc;
}
static inline u64 level_a25(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 25;
  acc = level_a24(acc, p);
  return acc;
}
static inline u64 level_a26(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 26;
  acc = level_a25(acc, p);
  return acc;
}
static inline u64 level_a27(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 27;
  acc = level_a26(acc, p);
  return acc;
}
static inline u64 level_a28(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 28;
  acc = level_a27(acc, p);
  return acc;
}
static inline u64 level_a29(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 29;
  acc = level_a28(acc, p);
  return acc;
}
static inline u64 level_a30(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 30;
  acc = level_a29(acc, p);
  return acc;
}
static inline u64 level_a31(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 31;
  acc = level_a30(acc, p);
  return acc;
}
static inline u64 level_a32(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 32;
  acc = level_a31(acc, p);
  return acc;
}
static inline u64 level_a33(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 33;
  acc = level_a32(acc, p);
  return acc;
}
static inline u64 level_a34(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 34;
  acc = level_a33(acc, p);
  return acc;
}
static inline u64 level_a35(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 35;
  acc = level_a34(acc, p);
  return acc;
}
static inline u64 level_a36(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 36;
  acc = level_a35(acc, p);
  return acc;
}
static inline u64 level_a37(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 37;
  acc = level_a36(acc, p);
  return acc;
}
static inline u64 level_a38(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 38;
  acc = level_a37(acc, p);
  return acc;
}
static inline u64 level_a39(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 39;
  acc = level_a38(acc, p);
  return acc;
}
static inline u64 level_a40(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 40;
  acc = level_a39(acc, p);
  return acc;
}
static inline u64 level_a41(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 41;
  acc = level_a40(acc, p);
  return acc;
}
static inline u64 level_a42(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 42;
  acc = level_a41(acc, p);
  return acc;
}
static inline u64 level_a43(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 43;
  acc = level_a42(acc, p);
  return acc;
}
static inline u64 level_a44(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 44;
  acc = level_a43(acc, p);
  return acc;
}
static inline u64 level_a45(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 45;
  acc = level_a44(acc, p);
  return acc;
}
static inline u64 level_a46(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 46;
  acc = level_a45(acc, p);
  return acc;
}
static inline u64 level_a47(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 47;
  acc = level_a46(acc, p);
  return acc;
}
static inline u64 level_a48(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 48;
  acc = level_a47(acc, p);
  return acc;
}
static inline u64 level_a49(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 49;
  acc = level_a48(acc, p);
  return acc;
}
static inline u64 level_a50(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 50;
  acc = level_a49(acc, p);
  return acc;
}
static inline u64 level_a51(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 51;
  acc = level_a50(acc, p);
  return acc;
}
static inline u64 level_a52(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 52;
  acc = level_a51(acc, p);
  return acc;
}
static inline u64 level_a53(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 53;
  acc = level_a52(acc, p);
  return acc;
}
static inline u64 level_a54(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 54;
  acc = level_a53(acc, p);
  return acc;
}
static inline u64 level_a55(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 55;
  acc = level_a54(acc, p);
  return acc;
}
static inline u64 level_a56(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 56;
  acc = level_a55(acc, p);
  return acc;
}
static inline u64 level_a57(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 57;
  acc = level_a56(acc, p);
  return acc;
}
static inline u64 level_a58(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 58;
  acc = level_a57(acc, p);
  return acc;
}
static inline u64 level_a59(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 59;
  acc = level_a58(acc, p);
  return acc;
}
static inline u64 level_a60(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 60;
  acc = level_a59(acc, p);
  return acc;
}
static inline u64 level_a61(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 61;
  acc = level_a60(acc, p);
  return acc;
}
static inline u64 level_a62(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 62;
  acc = level_a61(acc, p);
  return acc;
}
static inline u64 level_a63(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 63;
  acc = level_a62(acc, p);
  return acc;
}
static inline u64 level_a64(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 64;
  acc = level_a63(acc, p);
  return acc;
}
static inline u64 level_a65(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 65;
  acc = level_a64(acc, p);
  return acc;
}
static inline u64 level_a66(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 66;
  acc = level_a65(acc, p);
  return acc;
}
static inline u64 level_a67(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 67;
  acc = level_a66(acc, p);
  return acc;
}
static inline u64 level_a68(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 68;
  acc = level_a67(acc, p);
  return acc;
}
static inline u64 level_a69(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 69;
  acc = level_a68(acc, p);
  return acc;
}
static inline u64 level_a70(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 70;
  acc = level_a69(acc, p);
  return acc;
}
static inline u64 level_a71(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 71;
  acc = level_a70(acc, p);
  return acc;
}
static inline u64 level_a72(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 72;
  acc = level_a71(acc, p);
  return acc;
}
static inline u64 level_a73(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 73;
  acc = level_a72(acc, p);
  return acc;
}
static inline u64 level_a74(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 74;
  acc = level_a73(acc, p);
  return acc;
}
static inline u64 level_a75(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 75;
  acc = level_a74(acc, p);
  return acc;
}
static inline u64 level_a76(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 76;
  acc = level_a75(acc, p);
  return acc;
}
static inline u64 level_a77(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 77;
  acc = level_a76(acc, p);
  return acc;
}
static inline u64 level_a78(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 78;
  acc = level_a77(acc, p);
  return acc;
}
static inline u64 level_a79(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 79;
  acc = level_a78(acc, p);
  return acc;
}
static inline u64 level_a80(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 80;
  acc = level_a79(acc, p);
  return acc;
}
static inline u64 level_a81(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 81;
  acc = level_a80(acc, p);
  return acc;
}
static inline u64 level_a82(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 82;
  acc = level_a81(acc, p);
  return acc;
}
static inline u64 level_a83(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 83;
  acc = level_a82(acc, p);
  return acc;
}
static inline u64 level_a84(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 84;
  acc = level_a83(acc, p);
  return acc;
}
static inline u64 level_a85(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 85;
  acc = level_a84(acc, p);
  return acc;
}
static inline u64 level_a86(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 86;
  acc = level_a85(acc, p);
  return acc;
}
static inline u64 level_a87(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 87;
  acc = level_a86(acc, p);
  return acc;
}
static inline u64 level_a88(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 88;
  acc = level_a87(acc, p);
  return acc;
}
static inline u64 level_a89(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 89;
  acc = level_a88(acc, p);
  return acc;
}
static inline u64 level_a90(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 90;
  acc = level_a89(acc, p);
  return acc;
}
static inline u64 level_a91(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 91;
  acc = level_a90(acc, p);
  return acc;
}
static inline u64 level_a92(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 92;
  acc = level_a91(acc, p);
  return acc;
}
static inline u64 level_a93(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 93;
  acc = level_a92(acc, p);
  return acc;
}
static inline u64 level_a94(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 94;
  acc = level_a93(acc, p);
  return acc;
}
static inline u64 level_a95(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 95;
  acc = level_a94(acc, p);
  return acc;
}
static inline u64 level_a96(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 96;
  acc = level_a95(acc, p);
  return acc;
}
static inline u64 level_a97(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 97;
  acc = level_a96(acc, p);
  return acc;
}
static inline u64 level_a98(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 98;
  acc = level_a97(acc, p);
  return acc;
}
static inline u64 level_a99(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 99;
  acc = level_a98(acc, p);
  return acc;
}
static inline u64 level_a100(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 100;
  acc = level_a99(acc, p);
  return acc;
}
static inline u64 level_a101(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 101;
  acc = level_a100(acc, p);
  return acc;
}
static inline u64 level_a102(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 102;
  acc = level_a101(acc, p);
  return acc;
}
static inline u64 level_a103(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 103;
  acc = level_a102(acc, p);
  return acc;
}
static inline u64 level_a104(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 104;
  acc = level_a103(acc, p);
  return acc;
}
static inline u64 level_a105(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 105;
  acc = level_a104(acc, p);
  return acc;
}
static inline u64 level_a106(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 106;
  acc = level_a105(acc, p);
  return acc;
}
static inline u64 level_a107(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 107;
  acc = level_a106(acc, p);
  return acc;
}
static inline u64 level_a108(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 108;
  acc = level_a107(acc, p);
  return acc;
}
static inline u64 level_a109(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 109;
  acc = level_a108(acc, p);
  return acc;
}
static inline u64 level_a110(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 110;
  acc = level_a109(acc, p);
  return acc;
}
static inline u64 level_a111(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 111;
  acc = level_a110(acc, p);
  return acc;
}
static inline u64 level_a112(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 112;
  acc = level_a111(acc, p);
  return acc;
}
static inline u64 level_a113(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 113;
  acc = level_a112(acc, p);
  return acc;
}
static inline u64 level_a114(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 114;
  acc = level_a113(acc, p);
  return acc;
}
static inline u64 level_a115(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 115;
  acc = level_a114(acc, p);
  return acc;
}
static inline u64 level_a116(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 116;
  acc = level_a115(acc, p);
  return acc;
}
static inline u64 level_a117(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 117;
  acc = level_a116(acc, p);
  return acc;
}
static inline u64 level_a118(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 118;
  acc = level_a117(acc, p);
  return acc;
}
static inline u64 level_a119(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 119;
  acc = level_a118(acc, p);
  return acc;
}
static inline u64 level_a120(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 120;
  acc = level_a119(acc, p);
  return acc;
}
static inline u64 level_a121(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 121;
  acc = level_a120(acc, p);
  return acc;
}
static inline u64 level_a122(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 122;
  acc = level_a121(acc, p);
  return acc;
}
static inline u64 level_a123(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 123;
  acc = level_a122(acc, p);
  return acc;
}
static inline u64 level_a124(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 124;
  acc = level_a123(acc, p);
  return acc;
}
static inline u64 level_a125(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 125;
  acc = level_a124(acc, p);
  return acc;
}
static inline u64 level_a126(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 126;
  acc = level_a125(acc, p);
  return acc;
}
static inline u64 level_a127(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 127;
  acc = level_a126(acc, p);
  return acc;
}
static inline u64 level_a128(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 128;
  acc = level_a127(acc, p);
  return acc;
}
static inline u64 level_a129(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 129;
  acc = level_a128(acc, p);
  return acc;
}
static inline u64 level_a130(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 130;
  acc = level_a129(acc, p);
  return acc;
}
static inline u64 level_a131(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 131;
  acc = level_a130(acc, p);
  return acc;
}
static inline u64 level_a132(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 132;
  acc = level_a131(acc, p);
  return acc;
}
static inline u64 level_a133(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 133;
  acc = level_a132(acc, p);
  return acc;
}
static inline u64 level_a134(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 134;
  acc = level_a133(acc, p);
  return acc;
}
static inline u64 level_a135(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 135;
  acc = level_a134(acc, p);
  return acc;
}
static inline u64 level_a136(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 136;
  acc = level_a135(acc, p);
  return acc;
}
static inline u64 level_a137(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 137;
  acc = level_a136(acc, p);
  return acc;
}
static inline u64 level_a138(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 138;
  acc = level_a137(acc, p);
  return acc;
}
static inline u64 level_a139(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 139;
  acc = level_a138(acc, p);
  return acc;
}
static inline u64 level_a140(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 140;
  acc = level_a139(acc, p);
  return acc;
}
static inline u64 level_a141(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 141;
  acc = level_a140(acc, p);
  return acc;
}
static inline u64 level_a142(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 142;
  acc = level_a141(acc, p);
  return acc;
}
static inline u64 level_a143(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 143;
  acc = level_a142(acc, p);
  return acc;
}
static inline u64 level_a144(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 144;
  acc = level_a143(acc, p);
  return acc;
}
static inline u64 level_a145(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 145;
  acc = level_a144(acc, p);
  return acc;
}
static inline u64 level_a146(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 146;
  acc = level_a145(acc, p);
  return acc;
}
static inline u64 level_a147(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 147;
  acc = level_a146(acc, p);
  return acc;
}
static inline u64 level_a148(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 148;
  acc = level_a147(acc, p);
  return acc;
}
static inline u64 level_a149(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 149;
  acc = level_a148(acc, p);
  return acc;
}
static inline u64 level_a150(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 150;
  acc = level_a149(acc, p);
  return acc;
}
static inline u64 level_a151(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 151;
  acc = level_a150(acc, p);
  return acc;
}
static inline u64 level_a152(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 152;
  acc = level_a151(acc, p);
  return acc;
}
static inline u64 level_a153(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 153;
  acc = level_a152(acc, p);
  return acc;
}
static inline u64 level_a154(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 154;
  acc = level_a153(acc, p);
  return acc;
}
static inline u64 level_a155(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 155;
  acc = level_a154(acc, p);
  return acc;
}
static inline u64 level_a156(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 156;
  acc = level_a155(acc, p);
  return acc;
}
static inline u64 level_a157(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 157;
  acc = level_a156(acc, p);
  return acc;
}
static inline u64 level_a158(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 158;
  acc = level_a157(acc, p);
  return acc;
}
static inline u64 level_a159(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 159;
  acc = level_a158(acc, p);
  return acc;
}
static inline u64 level_a160(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 160;
  acc = level_a159(acc, p);
  return acc;
}
static inline u64 level_a161(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 161;
  acc = level_a160(acc, p);
  return acc;
}
static inline u64 level_a162(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 162;
  acc = level_a161(acc, p);
  return acc;
}
static inline u64 level_a163(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 163;
  acc = level_a162(acc, p);
  return acc;
}
static inline u64 level_a164(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 164;
  acc = level_a163(acc, p);
  return acc;
}
static inline u64 level_a165(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 165;
  acc = level_a164(acc, p);
  return acc;
}
static inline u64 level_a166(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 166;
  acc = level_a165(acc, p);
  return acc;
}
static inline u64 level_a167(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 167;
  acc = level_a166(acc, p);
  return acc;
}
static inline u64 level_a168(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 168;
  acc = level_a167(acc, p);
  return acc;
}
static inline u64 level_a169(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 169;
  acc = level_a168(acc, p);
  return acc;
}
static inline u64 level_a170(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 170;
  acc = level_a169(acc, p);
  return acc;
}
static inline u64 level_a171(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 171;
  acc = level_a170(acc, p);
  return acc;
}
static inline u64 level_a172(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 172;
  acc = level_a171(acc, p);
  return acc;
}
static inline u64 level_a173(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 173;
  acc = level_a172(acc, p);
  return acc;
}
static inline u64 level_a174(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 174;
  acc = level_a173(acc, p);
  return acc;
}
static inline u64 level_a175(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 175;
  acc = level_a174(acc, p);
  return acc;
}
static inline u64 level_a176(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 176;
  acc = level_a175(acc, p);
  return acc;
}
static inline u64 level_a177(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 177;
  acc = level_a176(acc, p);
  return acc;
}
static inline u64 level_a178(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 178;
  acc = level_a177(acc, p);
  return acc;
}
static inline u64 level_a179(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 179;
  acc = level_a178(acc, p);
  return acc;
}
static inline u64 level_a180(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 180;
  acc = level_a179(acc, p);
  return acc;
}
static inline u64 level_a181(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 181;
  acc = level_a180(acc, p);
  return acc;
}
static inline u64 level_a182(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 182;
  acc = level_a181(acc, p);
  return acc;
}
static inline u64 level_a183(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 183;
  acc = level_a182(acc, p);
  return acc;
}
static inline u64 level_a184(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 184;
  acc = level_a183(acc, p);
  return acc;
}
static inline u64 level_a185(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 185;
  acc = level_a184(acc, p);
  return acc;
}
static inline u64 level_a186(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 186;
  acc = level_a185(acc, p);
  return acc;
}
static inline u64 level_a187(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 187;
  acc = level_a186(acc, p);
  return acc;
}
static inline u64 level_a188(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 188;
  acc = level_a187(acc, p);
  return acc;
}
static inline u64 level_a189(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 189;
  acc = level_a188(acc, p);
  return acc;
}
static inline u64 level_a190(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 190;
  acc = level_a189(acc, p);
  return acc;
}
static inline u64 level_a191(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 191;
  acc = level_a190(acc, p);
  return acc;
}
static inline u64 level_a192(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 192;
  acc = level_a191(acc, p);
  return acc;
}
static inline u64 level_a193(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 193;
  acc = level_a192(acc, p);
  return acc;
}
static inline u64 level_a194(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 194;
  acc = level_a193(acc, p);
  return acc;
}
static inline u64 level_a195(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 195;
  acc = level_a194(acc, p);
  return acc;
}
static inline u64 level_a196(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 196;
  acc = level_a195(acc, p);
  return acc;
}
static inline u64 level_a197(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 197;
  acc = level_a196(acc, p);
  return acc;
}
static inline u64 level_a198(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 198;
  acc = level_a197(acc, p);
  return acc;
}
static inline u64 level_a199(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 199;
  acc = level_a198(acc, p);
  return acc;
}
static inline u64 level_a200(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 200;
  acc = level_a199(acc, p);
  return acc;
}
static inline u64 level_a201(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 201;
  acc = level_a200(acc, p);
  return acc;
}
static inline u64 level_a202(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 202;
  acc = level_a201(acc, p);
  return acc;
}
static inline u64 level_a203(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 203;
  acc = level_a202(acc, p);
  return acc;
}
static inline u64 level_a204(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 204;
  acc = level_a203(acc, p);
  return acc;
}
static inline u64 level_a205(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 205;
  acc = level_a204(acc, p);
  return acc;
}
static inline u64 level_a206(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 206;
  acc = level_a205(acc, p);
  return acc;
}
static inline u64 level_a207(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 207;
  acc = level_a206(acc, p);
  return acc;
}
static inline u64 level_a208(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 208;
  acc = level_a207(acc, p);
  return acc;
}
static inline u64 level_a209(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 209;
  acc = level_a208(acc, p);
  return acc;
}
static inline u64 level_a210(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 210;
  acc = level_a209(acc, p);
  return acc;
}
static inline u64 level_a211(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 211;
  acc = level_a210(acc, p);
  return acc;
}
static inline u64 level_a212(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 212;
  acc = level_a211(acc, p);
  return acc;
}
static inline u64 level_a213(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 213;
  acc = level_a212(acc, p);
  return acc;
}
static inline u64 level_a214(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 214;
  acc = level_a213(acc, p);
  return acc;
}
static inline u64 level_a215(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 215;
  acc = level_a214(acc, p);
  return acc;
}
static inline u64 level_a216(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 216;
  acc = level_a215(acc, p);
  return acc;
}
static inline u64 level_a217(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 217;
  acc = level_a216(acc, p);
  return acc;
}
static inline u64 level_a218(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 218;
  acc = level_a217(acc, p);
  return acc;
}
static inline u64 level_a219(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 219;
  acc = level_a218(acc, p);
  return acc;
}
static inline u64 level_a220(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 220;
  acc = level_a219(acc, p);
  return acc;
}
static inline u64 level_a221(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 221;
  acc = level_a220(acc, p);
  return acc;
}
static inline u64 level_a222(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 222;
  acc = level_a221(acc, p);
  return acc;
}
static inline u64 level_a223(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 223;
  acc = level_a222(acc, p);
  return acc;
}
static inline u64 level_a224(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 224;
  acc = level_a223(acc, p);
  return acc;
}
static inline u64 level_a225(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 225;
  acc = level_a224(acc, p);
  return acc;
}
static inline u64 level_a226(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 226;
  acc = level_a225(acc, p);
  return acc;
}
static inline u64 level_a227(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 227;
  acc = level_a226(acc, p);
  return acc;
}
static inline u64 level_a228(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 228;
  acc = level_a227(acc, p);
  return acc;
}
static inline u64 level_a229(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 229;
  acc = level_a228(acc, p);
  return acc;
}
static inline u64 level_a230(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 230;
  acc = level_a229(acc, p);
  return acc;
}
static inline u64 level_a231(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 231;
  acc = level_a230(acc, p);
  return acc;
}
static inline u64 level_a232(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 232;
  acc = level_a231(acc, p);
  return acc;
}
static inline u64 level_a233(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 233;
  acc = level_a232(acc, p);
  return acc;
}
static inline u64 level_a234(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 234;
  acc = level_a233(acc, p);
  return acc;
}
static inline u64 level_a235(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 235;
  acc = level_a234(acc, p);
  return acc;
}
static inline u64 level_a236(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 236;
  acc = level_a235(acc, p);
  return acc;
}
static inline u64 level_a237(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 237;
  acc = level_a236(acc, p);
  return acc;
}
static inline u64 level_a238(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 238;
  acc = level_a237(acc, p);
  return acc;
}
static inline u64 level_a239(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 239;
  acc = level_a238(acc, p);
  return acc;
}
static inline u64 level_a240(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 240;
  acc = level_a239(acc, p);
  return acc;
}
static inline u64 level_a241(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 241;
  acc = level_a240(acc, p);
  return acc;
}
static inline u64 level_a242(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 242;
  acc = level_a241(acc, p);
  return acc;
}
static inline u64 level_a243(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 243;
  acc = level_a242(acc, p);
  return acc;
}
static inline u64 level_a244(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 244;
  acc = level_a243(acc, p);
  return acc;
}
static inline u64 level_a245(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 245;
  acc = level_a244(acc, p);
  return acc;
}
static inline u64 level_a246(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 246;
  acc = level_a245(acc, p);
  return acc;
}
static inline u64 level_a247(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 247;
  acc = level_a246(acc, p);
  return acc;
}
static inline u64 level_a248(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 248;
  acc = level_a247(acc, p);
  return acc;
}
static inline u64 level_a249(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 249;
  acc = level_a248(acc, p);
  return acc;
}
static inline u64 level_a250(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 250;
  acc = level_a249(acc, p);
  return acc;
}
static inline u64 level_a251(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 251;
  acc = level_a250(acc, p);
  return acc;
}
static inline u64 level_a252(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 252;
  acc = level_a251(acc, p);
  return acc;
}
static inline u64 level_a253(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 253;
  acc = level_a252(acc, p);
  return acc;
}
static inline u64 level_a254(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 254;
  acc = level_a253(acc, p);
  return acc;
}
static inline u64 level_a255(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 255;
  acc = level_a254(acc, p);
  return acc;
}
static inline u64 level_a256(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 256;
  acc = level_a255(acc, p);
  return acc;
}
static inline u64 level_a257(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 257;
  acc = level_a256(acc, p);
  return acc;
}
static inline u64 level_a258(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 258;
  acc = level_a257(acc, p);
  return acc;
}
static inline u64 level_a259(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 259;
  acc = level_a258(acc, p);
  return acc;
}
static inline u64 level_a260(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 260;
  acc = level_a259(acc, p);
  return acc;
}
static inline u64 level_a261(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 261;
  acc = level_a260(acc, p);
  return acc;
}
static inline u64 level_a262(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 262;
  acc = level_a261(acc, p);
  return acc;
}
static inline u64 level_a263(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 263;
  acc = level_a262(acc, p);
  return acc;
}
static inline u64 level_a264(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 264;
  acc = level_a263(acc, p);
  return acc;
}
static inline u64 level_a265(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 265;
  acc = level_a264(acc, p);
  return acc;
}
static inline u64 level_a266(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 266;
  acc = level_a265(acc, p);
  return acc;
}
static inline u64 level_a267(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 267;
  acc = level_a266(acc, p);
  return acc;
}
static inline u64 level_a268(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 268;
  acc = level_a267(acc, p);
  return acc;
}
static inline u64 level_a269(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 269;
  acc = level_a268(acc, p);
  return acc;
}
static inline u64 level_a270(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 270;
  acc = level_a269(acc, p);
  return acc;
}
static inline u64 level_a271(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 271;
  acc = level_a270(acc, p);
  return acc;
}
static inline u64 level_a272(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 272;
  acc = level_a271(acc, p);
  return acc;
}
static inline u64 level_a273(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 273;
  acc = level_a272(acc, p);
  return acc;
}
static inline u64 level_a274(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 274;
  acc = level_a273(acc, p);
  return acc;
}
static inline u64 level_a275(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 275;
  acc = level_a274(acc, p);
  return acc;
}
static inline u64 level_a276(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 276;
  acc = level_a275(acc, p);
  return acc;
}
static inline u64 level_a277(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 277;
  acc = level_a276(acc, p);
  return acc;
}
static inline u64 level_a278(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 278;
  acc = level_a277(acc, p);
  return acc;
}
static inline u64 level_a279(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 279;
  acc = level_a278(acc, p);
  return acc;
}
static inline u64 level_a280(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 280;
  acc = level_a279(acc, p);
  return acc;
}
static inline u64 level_a281(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 281;
  acc = level_a280(acc, p);
  return acc;
}
static inline u64 level_a282(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 282;
  acc = level_a281(acc, p);
  return acc;
}
static inline u64 level_a283(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 283;
  acc = level_a282(acc, p);
  return acc;
}
static inline u64 level_a284(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 284;
  acc = level_a283(acc, p);
  return acc;
}
static inline u64 level_a285(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 285;
  acc = level_a284(acc, p);
  return acc;
}
static inline u64 level_a286(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 286;
  acc = level_a285(acc, p);
  return acc;
}
static inline u64 level_a287(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 287;
  acc = level_a286(acc, p);
  return acc;
}
static inline u64 level_a288(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 288;
  acc = level_a287(acc, p);
  return acc;
}
static inline u64 level_a289(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 289;
  acc = level_a288(acc, p);
  return acc;
}
static inline u64 level_a290(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 290;
  acc = level_a289(acc, p);
  return acc;
}
static inline u64 level_a291(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 291;
  acc = level_a290(acc, p);
  return acc;
}
static inline u64 level_a292(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 292;
  acc = level_a291(acc, p);
  return acc;
}
static inline u64 level_a293(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 293;
  acc = level_a292(acc, p);
  return acc;
}
static inline u64 level_a294(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 294;
  acc = level_a293(acc, p);
  return acc;
}
static inline u64 level_a295(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 295;
  acc = level_a294(acc, p);
  return acc;
}
static inline u64 level_a296(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 296;
  acc = level_a295(acc, p);
  return acc;
}
static inline u64 level_a297(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 297;
  acc = level_a296(acc, p);
  return acc;
}
static inline u64 level_a298(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 298;
  acc = level_a297(acc, p);
  return acc;
}
static inline u64 level_a299(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 299;
  acc = level_a298(acc, p);
  return acc;
}
static inline u64 level_a300(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 300;
  acc = level_a299(acc, p);
  return acc;
}
static inline u64 level_a301(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 301;
  acc = level_a300(acc, p);
  return acc;
}
static inline u64 level_a302(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 302;
  acc = level_a301(acc, p);
  return acc;
}
static inline u64 level_a303(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 303;
  acc = level_a302(acc, p);
  return acc;
}
static inline u64 level_a304(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 304;
  acc = level_a303(acc, p);
  return acc;
}
static inline u64 level_a305(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 305;
  acc = level_a304(acc, p);
  return acc;
}
static inline u64 level_a306(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 306;
  acc = level_a305(acc, p);
  return acc;
}
static inline u64 level_a307(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 307;
  acc = level_a306(acc, p);
  return acc;
}
static inline u64 level_a308(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 308;
  acc = level_a307(acc, p);
  return acc;
}
static inline u64 level_a309(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 309;
  acc = level_a308(acc, p);
  return acc;
}
static inline u64 level_a310(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 310;
  acc = level_a309(acc, p);
  return acc;
}
static inline u64 level_a311(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 311;
  acc = level_a310(acc, p);
  return acc;
}
static inline u64 level_a312(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 312;
  acc = level_a311(acc, p);
  return acc;
}
static inline u64 level_a313(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 313;
  acc = level_a312(acc, p);
  return acc;
}
static inline u64 level_a314(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 314;
  acc = level_a313(acc, p);
  return acc;
}
static inline u64 level_a315(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 315;
  acc = level_a314(acc, p);
  return acc;
}
static inline u64 level_a316(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 316;
  acc = level_a315(acc, p);
  return acc;
}
static inline u64 level_a317(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 317;
  acc = level_a316(acc, p);
  return acc;
}
static inline u64 level_a318(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 318;
  acc = level_a317(acc, p);
  return acc;
}
static inline u64 level_a319(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 319;
  acc = level_a318(acc, p);
  return acc;
}
static inline u64 level_a320(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 320;
  acc = level_a319(acc, p);
  return acc;
}
static inline u64 level_a321(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 321;
  acc = level_a320(acc, p);
  return acc;
}
static inline u64 level_a322(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 322;
  acc = level_a321(acc, p);
  return acc;
}
static inline u64 level_a323(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 323;
  acc = level_a322(acc, p);
  return acc;
}
static inline u64 level_a324(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 324;
  acc = level_a323(acc, p);
  return acc;
}
static inline u64 level_a325(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 325;
  acc = level_a324(acc, p);
  return acc;
}
static inline u64 level_a326(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 326;
  acc = level_a325(acc, p);
  return acc;
}
static inline u64 level_a327(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 327;
  acc = level_a326(acc, p);
  return acc;
}
static inline u64 level_a328(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 328;
  acc = level_a327(acc, p);
  return acc;
}
static inline u64 level_a329(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 329;
  acc = level_a328(acc, p);
  return acc;
}
static inline u64 level_a330(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 330;
  acc = level_a329(acc, p);
  return acc;
}
static inline u64 level_a331(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 331;
  acc = level_a330(acc, p);
  return acc;
}
static inline u64 level_a332(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 332;
  acc = level_a331(acc, p);
  return acc;
}
static inline u64 level_a333(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 333;
  acc = level_a332(acc, p);
  return acc;
}
static inline u64 level_a334(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 334;
  acc = level_a333(acc, p);
  return acc;
}
static inline u64 level_a335(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 335;
  acc = level_a334(acc, p);
  return acc;
}
static inline u64 level_a336(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 336;
  acc = level_a335(acc, p);
  return acc;
}
static inline u64 level_a337(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 337;
  acc = level_a336(acc, p);
  return acc;
}
static inline u64 level_a338(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 338;
  acc = level_a337(acc, p);
  return acc;
}
static inline u64 level_a339(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 339;
  acc = level_a338(acc, p);
  return acc;
}
static inline u64 level_a340(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 340;
  acc = level_a339(acc, p);
  return acc;
}
static inline u64 level_a341(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 341;
  acc = level_a340(acc, p);
  return acc;
}
static inline u64 level_a342(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 342;
  acc = level_a341(acc, p);
  return acc;
}
static inline u64 level_a343(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 343;
  acc = level_a342(acc, p);
  return acc;
}
static inline u64 level_a344(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 344;
  acc = level_a343(acc, p);
  return acc;
}
static inline u64 level_a345(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 345;
  acc = level_a344(acc, p);
  return acc;
}
static inline u64 level_a346(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 346;
  acc = level_a345(acc, p);
  return acc;
}
static inline u64 level_a347(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 347;
  acc = level_a346(acc, p);
  return acc;
}
static inline u64 level_a348(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 348;
  acc = level_a347(acc, p);
  return acc;
}
static inline u64 level_a349(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 349;
  acc = level_a348(acc, p);
  return acc;
}
static inline u64 level_a350(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 350;
  acc = level_a349(acc, p);
  return acc;
}
static inline u64 level_a351(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 351;
  acc = level_a350(acc, p);
  return acc;
}
static inline u64 level_a352(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 352;
  acc = level_a351(acc, p);
  return acc;
}
static inline u64 level_a353(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 353;
  acc = level_a352(acc, p);
  return acc;
}
static inline u64 level_a354(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 354;
  acc = level_a353(acc, p);
  return acc;
}
static inline u64 level_a355(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 355;
  acc = level_a354(acc, p);
  return acc;
}
static inline u64 level_a356(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 356;
  acc = level_a355(acc, p);
  return acc;
}
static inline u64 level_a357(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 357;
  acc = level_a356(acc, p);
  return acc;
}
static inline u64 level_a358(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 358;
  acc = level_a357(acc, p);
  return acc;
}
static inline u64 level_a359(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 359;
  acc = level_a358(acc, p);
  return acc;
}
static inline u64 level_a360(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 360;
  acc = level_a359(acc, p);
  return acc;
}
static inline u64 level_a361(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 361;
  acc = level_a360(acc, p);
  return acc;
}
static inline u64 level_a362(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 362;
  acc = level_a361(acc, p);
  return acc;
}
static inline u64 level_a363(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 363;
  acc = level_a362(acc, p);
  return acc;
}
static inline u64 level_a364(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 364;
  acc = level_a363(acc, p);
  return acc;
}
static inline u64 level_a365(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 365;
  acc = level_a364(acc, p);
  return acc;
}
static inline u64 level_a366(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 366;
  acc = level_a365(acc, p);
  return acc;
}
static inline u64 level_a367(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 367;
  acc = level_a366(acc, p);
  return acc;
}
static inline u64 level_a368(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 368;
  acc = level_a367(acc, p);
  return acc;
}
static inline u64 level_a369(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 369;
  acc = level_a368(acc, p);
  return acc;
}
static inline u64 level_a370(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 370;
  acc = level_a369(acc, p);
  return acc;
}
static inline u64 level_a371(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 371;
  acc = level_a370(acc, p);
  return acc;
}
static inline u64 level_a372(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 372;
  acc = level_a371(acc, p);
  return acc;
}
static inline u64 level_a373(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 373;
  acc = level_a372(acc, p);
  return acc;
}
static inline u64 level_a374(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 374;
  acc = level_a373(acc, p);
  return acc;
}
static inline u64 level_a375(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 375;
  acc = level_a374(acc, p);
  return acc;
}
static inline u64 level_a376(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 376;
  acc = level_a375(acc, p);
  return acc;
}
static inline u64 level_a377(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 377;
  acc = level_a376(acc, p);
  return acc;
}
static inline u64 level_a378(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 378;
  acc = level_a377(acc, p);
  return acc;
}
static inline u64 level_a379(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 379;
  acc = level_a378(acc, p);
  return acc;
}
static inline u64 level_a380(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 380;
  acc = level_a379(acc, p);
  return acc;
}
static inline u64 level_a381(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 381;
  acc = level_a380(acc, p);
  return acc;
}
static inline u64 level_a382(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 382;
  acc = level_a381(acc, p);
  return acc;
}
static inline u64 level_a383(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 383;
  acc = level_a382(acc, p);
  return acc;
}
static inline u64 level_a384(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 384;
  acc = level_a383(acc, p);
  return acc;
}
static inline u64 level_a385(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 385;
  acc = level_a384(acc, p);
  return acc;
}
static inline u64 level_a386(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 386;
  acc = level_a385(acc, p);
  return acc;
}
static inline u64 level_a387(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 387;
  acc = level_a386(acc, p);
  return acc;
}
static inline u64 level_a388(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 388;
  acc = level_a387(acc, p);
  return acc;
}
static inline u64 level_a389(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 389;
  acc = level_a388(acc, p);
  return acc;
}
static inline u64 level_a390(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 390;
  acc = level_a389(acc, p);
  return acc;
}
static inline u64 level_a391(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 391;
  acc = level_a390(acc, p);
  return acc;
}
static inline u64 level_a392(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 392;
  acc = level_a391(acc, p);
  return acc;
}
static inline u64 level_a393(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 393;
  acc = level_a392(acc, p);
  return acc;
}
static inline u64 level_a394(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 394;
  acc = level_a393(acc, p);
  return acc;
}
static inline u64 level_a395(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 395;
  acc = level_a394(acc, p);
  return acc;
}
static inline u64 level_a396(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 396;
  acc = level_a395(acc, p);
  return acc;
}
static inline u64 level_a397(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 397;
  acc = level_a396(acc, p);
  return acc;
}
static inline u64 level_a398(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 398;
  acc = level_a397(acc, p);
  return acc;
}
static inline u64 level_a399(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 399;
  acc = level_a398(acc, p);
  return acc;
}
static inline u64 level_a400(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 400;
  acc = level_a399(acc, p);
  return acc;
}
static inline u64 level_a401(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 401;
  acc = level_a400(acc, p);
  return acc;
}
static inline u64 level_a402(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 402;
  acc = level_a401(acc, p);
  return acc;
}
static inline u64 level_a403(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 403;
  acc = level_a402(acc, p);
  return acc;
}
static inline u64 level_a404(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 404;
  acc = level_a403(acc, p);
  return acc;
}
static inline u64 level_a405(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 405;
  acc = level_a404(acc, p);
  return acc;
}
static inline u64 level_a406(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 406;
  acc = level_a405(acc, p);
  return acc;
}
static inline u64 level_a407(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 407;
  acc = level_a406(acc, p);
  return acc;
}
static inline u64 level_a408(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 408;
  acc = level_a407(acc, p);
  return acc;
}
static inline u64 level_a409(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 409;
  acc = level_a408(acc, p);
  return acc;
}
static inline u64 level_a410(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 410;
  acc = level_a409(acc, p);
  return acc;
}
static inline u64 level_a411(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 411;
  acc = level_a410(acc, p);
  return acc;
}
static inline u64 level_a412(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 412;
  acc = level_a411(acc, p);
  return acc;
}
static inline u64 level_a413(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 413;
  acc = level_a412(acc, p);
  return acc;
}
static inline u64 level_a414(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 414;
  acc = level_a413(acc, p);
  return acc;
}
static inline u64 level_a415(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 415;
  acc = level_a414(acc, p);
  return acc;
}
static inline u64 level_a416(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 416;
  acc = level_a415(acc, p);
  return acc;
}
static inline u64 level_a417(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 417;
  acc = level_a416(acc, p);
  return acc;
}
static inline u64 level_a418(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 418;
  acc = level_a417(acc, p);
  return acc;
}
static inline u64 level_a419(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 419;
  acc = level_a418(acc, p);
  return acc;
}
static inline u64 level_a420(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 420;
  acc = level_a419(acc, p);
  return acc;
}
static inline u64 level_a421(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 421;
  acc = level_a420(acc, p);
  return acc;
}
static inline u64 level_a422(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 422;
  acc = level_a421(acc, p);
  return acc;
}
static inline u64 level_a423(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 423;
  acc = level_a422(acc, p);
  return acc;
}
static inline u64 level_a424(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 424;
  acc = level_a423(acc, p);
  return acc;
}
static inline u64 level_a425(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 425;
  acc = level_a424(acc, p);
  return acc;
}
static inline u64 level_a426(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 426;
  acc = level_a425(acc, p);
  return acc;
}
static inline u64 level_a427(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 427;
  acc = level_a426(acc, p);
  return acc;
}
static inline u64 level_a428(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 428;
  acc = level_a427(acc, p);
  return acc;
}
static inline u64 level_a429(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 429;
  acc = level_a428(acc, p);
  return acc;
}
static inline u64 level_a430(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 430;
  acc = level_a429(acc, p);
  return acc;
}
static inline u64 level_a431(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 431;
  acc = level_a430(acc, p);
  return acc;
}
static inline u64 level_a432(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 432;
  acc = level_a431(acc, p);
  return acc;
}
static inline u64 level_a433(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 433;
  acc = level_a432(acc, p);
  return acc;
}
static inline u64 level_a434(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 434;
  acc = level_a433(acc, p);
  return acc;
}
static inline u64 level_a435(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 435;
  acc = level_a434(acc, p);
  return acc;
}
static inline u64 level_a436(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 436;
  acc = level_a435(acc, p);
  return acc;
}
static inline u64 level_a437(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 437;
  acc = level_a436(acc, p);
  return acc;
}
static inline u64 level_a438(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 438;
  acc = level_a437(acc, p);
  return acc;
}
static inline u64 level_a439(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 439;
  acc = level_a438(acc, p);
  return acc;
}
static inline u64 level_a440(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 440;
  acc = level_a439(acc, p);
  return acc;
}
static inline u64 level_a441(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 441;
  acc = level_a440(acc, p);
  return acc;
}
static inline u64 level_a442(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 442;
  acc = level_a441(acc, p);
  return acc;
}
static inline u64 level_a443(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 443;
  acc = level_a442(acc, p);
  return acc;
}
static inline u64 level_a444(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 444;
  acc = level_a443(acc, p);
  return acc;
}
static inline u64 level_a445(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 445;
  acc = level_a444(acc, p);
  return acc;
}
static inline u64 level_a446(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 446;
  acc = level_a445(acc, p);
  return acc;
}
static inline u64 level_a447(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 447;
  acc = level_a446(acc, p);
  return acc;
}
static inline u64 level_a448(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 448;
  acc = level_a447(acc, p);
  return acc;
}
static inline u64 level_a449(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 449;
  acc = level_a448(acc, p);
  return acc;
}
static inline u64 level_a450(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 450;
  acc = level_a449(acc, p);
  return acc;
}
static inline u64 level_a451(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 451;
  acc = level_a450(acc, p);
  return acc;
}
static inline u64 level_a452(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 452;
  acc = level_a451(acc, p);
  return acc;
}
static inline u64 level_a453(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 453;
  acc = level_a452(acc, p);
  return acc;
}
static inline u64 level_a454(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 454;
  acc = level_a453(acc, p);
  return acc;
}
static inline u64 level_a455(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 455;
  acc = level_a454(acc, p);
  return acc;
}
static inline u64 level_a456(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 456;
  acc = level_a455(acc, p);
  return acc;
}
static inline u64 level_a457(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 457;
  acc = level_a456(acc, p);
  return acc;
}
static inline u64 level_a458(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 458;
  acc = level_a457(acc, p);
  return acc;
}
static inline u64 level_a459(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 459;
  acc = level_a458(acc, p);
  return acc;
}
static inline u64 level_a460(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 460;
  acc = level_a459(acc, p);
  return acc;
}
static inline u64 level_a461(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 461;
  acc = level_a460(acc, p);
  return acc;
}
static inline u64 level_a462(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 462;
  acc = level_a461(acc, p);
  return acc;
}
static inline u64 level_a463(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 463;
  acc = level_a462(acc, p);
  return acc;
}
static inline u64 level_a464(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 464;
  acc = level_a463(acc, p);
  return acc;
}
static inline u64 level_a465(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 465;
  acc = level_a464(acc, p);
  return acc;
}
static inline u64 level_a466(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 466;
  acc = level_a465(acc, p);
  return acc;
}
static inline u64 level_a467(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 467;
  acc = level_a466(acc, p);
  return acc;
}
static inline u64 level_a468(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 468;
  acc = level_a467(acc, p);
  return acc;
}
static inline u64 level_a469(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 469;
  acc = level_a468(acc, p);
  return acc;
}
static inline u64 level_a470(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 470;
  acc = level_a469(acc, p);
  return acc;
}
static inline u64 level_a471(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 471;
  acc = level_a470(acc, p);
  return acc;
}
static inline u64 level_a472(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 472;
  acc = level_a471(acc, p);
  return acc;
}
static inline u64 level_a473(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 473;
  acc = level_a472(acc, p);
  return acc;
}
static inline u64 level_a474(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 474;
  acc = level_a473(acc, p);
  return acc;
}
static inline u64 level_a475(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 475;
  acc = level_a474(acc, p);
  return acc;
}
static inline u64 level_a476(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 476;
  acc = level_a475(acc, p);
  return acc;
}
static inline u64 level_a477(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 477;
  acc = level_a476(acc, p);
  return acc;
}
static inline u64 level_a478(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 478;
  acc = level_a477(acc, p);
  return acc;
}
static inline u64 level_a479(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 479;
  acc = level_a478(acc, p);
  return acc;
}
static inline u64 level_a480(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 480;
  acc = level_a479(acc, p);
  return acc;
}
static inline u64 level_a481(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 481;
  acc = level_a480(acc, p);
  return acc;
}
static inline u64 level_a482(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 482;
  acc = level_a481(acc, p);
  return acc;
}
static inline u64 level_a483(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 483;
  acc = level_a482(acc, p);
  return acc;
}
static inline u64 level_a484(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 484;
  acc = level_a483(acc, p);
  return acc;
}
static inline u64 level_a485(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 485;
  acc = level_a484(acc, p);
  return acc;
}
static inline u64 level_a486(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 486;
  acc = level_a485(acc, p);
  return acc;
}
static inline u64 level_a487(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 487;
  acc = level_a486(acc, p);
  return acc;
}
static inline u64 level_a488(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 488;
  acc = level_a487(acc, p);
  return acc;
}
static inline u64 level_a489(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 489;
  acc = level_a488(acc, p);
  return acc;
}
static inline u64 level_a490(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 490;
  acc = level_a489(acc, p);
  return acc;
}
static inline u64 level_a491(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 491;
  acc = level_a490(acc, p);
  return acc;
}
static inline u64 level_a492(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 492;
  acc = level_a491(acc, p);
  return acc;
}
static inline u64 level_a493(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 493;
  acc = level_a492(acc, p);
  return acc;
}
static inline u64 level_a494(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 494;
  acc = level_a493(acc, p);
  return acc;
}
static inline u64 level_a495(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 495;
  acc = level_a494(acc, p);
  return acc;
}
static inline u64 level_a496(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 496;
  acc = level_a495(acc, p);
  return acc;
}
static inline u64 level_a497(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 497;
  acc = level_a496(acc, p);
  return acc;
}
static inline u64 level_a498(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 498;
  acc = level_a497(acc, p);
  return acc;
}
static inline u64 level_a499(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 499;
  acc = level_a498(acc, p);
  return acc;
}
static inline u64 level_a500(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 500;
  acc = level_a499(acc, p);
  return acc;
}
static inline u64 level_a501(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 501;
  acc = level_a500(acc, p);
  return acc;
}
static inline u64 level_a502(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 502;
  acc = level_a501(acc, p);
  return acc;
}
static inline u64 level_a503(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 503;
  acc = level_a502(acc, p);
  return acc;
}
static inline u64 level_a504(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 504;
  acc = level_a503(acc, p);
  return acc;
}
static inline u64 level_a505(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 505;
  acc = level_a504(acc, p);
  return acc;
}
static inline u64 level_a506(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 506;
  acc = level_a505(acc, p);
  return acc;
}
static inline u64 level_a507(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 507;
  acc = level_a506(acc, p);
  return acc;
}
static inline u64 level_a508(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 508;
  acc = level_a507(acc, p);
  return acc;
}
static inline u64 level_a509(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 509;
  acc = level_a508(acc, p);
  return acc;
}
static inline u64 level_a510(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 510;
  acc = level_a509(acc, p);
  return acc;
}
static inline u64 level_a511(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 511;
  acc = level_a510(acc, p);
  return acc;
}
static inline u64 level_a512(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 512;
  acc = level_a511(acc, p);
  return acc;
}
static inline u64 level_a513(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 513;
  acc = level_a512(acc, p);
  return acc;
}
static inline u64 level_a514(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 514;
  acc = level_a513(acc, p);
  return acc;
}
static inline u64 level_a515(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 515;
  acc = level_a514(acc, p);
  return acc;
}
static inline u64 level_a516(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 516;
  acc = level_a515(acc, p);
  return acc;
}
static inline u64 level_a517(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 517;
  acc = level_a516(acc, p);
  return acc;
}
static inline u64 level_a518(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 518;
  acc = level_a517(acc, p);
  return acc;
}
static inline u64 level_a519(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 519;
  acc = level_a518(acc, p);
  return acc;
}
static inline u64 level_a520(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 520;
  acc = level_a519(acc, p);
  return acc;
}
static inline u64 level_a521(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 521;
  acc = level_a520(acc, p);
  return acc;
}
static inline u64 level_a522(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 522;
  acc = level_a521(acc, p);
  return acc;
}
static inline u64 level_a523(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 523;
  acc = level_a522(acc, p);
  return acc;
}
static inline u64 level_a524(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 524;
  acc = level_a523(acc, p);
  return acc;
}
static inline u64 level_a525(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 525;
  acc = level_a524(acc, p);
  return acc;
}
static inline u64 level_a526(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 526;
  acc = level_a525(acc, p);
  return acc;
}
static inline u64 level_a527(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 527;
  acc = level_a526(acc, p);
  return acc;
}
static inline u64 level_a528(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 528;
  acc = level_a527(acc, p);
  return acc;
}
static inline u64 level_a529(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 529;
  acc = level_a528(acc, p);
  return acc;
}
static inline u64 level_a530(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 530;
  acc = level_a529(acc, p);
  return acc;
}
static inline u64 level_a531(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 531;
  acc = level_a530(acc, p);
  return acc;
}
static inline u64 level_a532(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 532;
  acc = level_a531(acc, p);
  return acc;
}
static inline u64 level_a533(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 533;
  acc = level_a532(acc, p);
  return acc;
}
static inline u64 level_a534(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 534;
  acc = level_a533(acc, p);
  return acc;
}
static inline u64 level_a535(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 535;
  acc = level_a534(acc, p);
  return acc;
}
static inline u64 level_a536(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 536;
  acc = level_a535(acc, p);
  return acc;
}
static inline u64 level_a537(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 537;
  acc = level_a536(acc, p);
  return acc;
}
static inline u64 level_a538(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 538;
  acc = level_a537(acc, p);
  return acc;
}
static inline u64 level_a539(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 539;
  acc = level_a538(acc, p);
  return acc;
}
static inline u64 level_a540(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 540;
  acc = level_a539(acc, p);
  return acc;
}
static inline u64 level_a541(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 541;
  acc = level_a540(acc, p);
  return acc;
}
static inline u64 level_a542(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 542;
  acc = level_a541(acc, p);
  return acc;
}
static inline u64 level_a543(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 543;
  acc = level_a542(acc, p);
  return acc;
}
static inline u64 level_a544(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 544;
  acc = level_a543(acc, p);
  return acc;
}
static inline u64 level_a545(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 545;
  acc = level_a544(acc, p);
  return acc;
}
static inline u64 level_a546(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 546;
  acc = level_a545(acc, p);
  return acc;
}
static inline u64 level_a547(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 547;
  acc = level_a546(acc, p);
  return acc;
}
static inline u64 level_a548(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 548;
  acc = level_a547(acc, p);
  return acc;
}
static inline u64 level_a549(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 549;
  acc = level_a548(acc, p);
  return acc;
}
static inline u64 level_a550(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 550;
  acc = level_a549(acc, p);
  return acc;
}
static inline u64 level_a551(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 551;
  acc = level_a550(acc, p);
  return acc;
}
static inline u64 level_a552(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 552;
  acc = level_a551(acc, p);
  return acc;
}
static inline u64 level_a553(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 553;
  acc = level_a552(acc, p);
  return acc;
}
static inline u64 level_a554(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 554;
  acc = level_a553(acc, p);
  return acc;
}
static inline u64 level_a555(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 555;
  acc = level_a554(acc, p);
  return acc;
}
static inline u64 level_a556(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 556;
  acc = level_a555(acc, p);
  return acc;
}
static inline u64 level_a557(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 557;
  acc = level_a556(acc, p);
  return acc;
}
static inline u64 level_a558(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 558;
  acc = level_a557(acc, p);
  return acc;
}
static inline u64 level_a559(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 559;
  acc = level_a558(acc, p);
  return acc;
}
static inline u64 level_a560(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 560;
  acc = level_a559(acc, p);
  return acc;
}
static inline u64 level_a561(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 561;
  acc = level_a560(acc, p);
  return acc;
}
static inline u64 level_a562(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 562;
  acc = level_a561(acc, p);
  return acc;
}
static inline u64 level_a563(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 563;
  acc = level_a562(acc, p);
  return acc;
}
static inline u64 level_a564(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 564;
  acc = level_a563(acc, p);
  return acc;
}
static inline u64 level_a565(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 565;
  acc = level_a564(acc, p);
  return acc;
}
static inline u64 level_a566(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 566;
  acc = level_a565(acc, p);
  return acc;
}
static inline u64 level_a567(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 567;
  acc = level_a566(acc, p);
  return acc;
}
static inline u64 level_a568(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 568;
  acc = level_a567(acc, p);
  return acc;
}
static inline u64 level_a569(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 569;
  acc = level_a568(acc, p);
  return acc;
}
static inline u64 level_a570(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 570;
  acc = level_a569(acc, p);
  return acc;
}
static inline u64 level_a571(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 571;
  acc = level_a570(acc, p);
  return acc;
}
static inline u64 level_a572(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 572;
  acc = level_a571(acc, p);
  return acc;
}
static inline u64 level_a573(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 573;
  acc = level_a572(acc, p);
  return acc;
}
static inline u64 level_a574(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 574;
  acc = level_a573(acc, p);
  return acc;
}
static inline u64 level_a575(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 575;
  acc = level_a574(acc, p);
  return acc;
}
static inline u64 level_a576(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 576;
  acc = level_a575(acc, p);
  return acc;
}
static inline u64 level_a577(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 577;
  acc = level_a576(acc, p);
  return acc;
}
static inline u64 level_a578(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 578;
  acc = level_a577(acc, p);
  return acc;
}
static inline u64 level_a579(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 579;
  acc = level_a578(acc, p);
  return acc;
}
static inline u64 level_a580(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 580;
  acc = level_a579(acc, p);
  return acc;
}
static inline u64 level_a581(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 581;
  acc = level_a580(acc, p);
  return acc;
}
static inline u64 level_a582(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 582;
  acc = level_a581(acc, p);
  return acc;
}
static inline u64 level_a583(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 583;
  acc = level_a582(acc, p);
  return acc;
}
static inline u64 level_a584(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 584;
  acc = level_a583(acc, p);
  return acc;
}
static inline u64 level_a585(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 585;
  acc = level_a584(acc, p);
  return acc;
}
static inline u64 level_a586(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 586;
  acc = level_a585(acc, p);
  return acc;
}
static inline u64 level_a587(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 587;
  acc = level_a586(acc, p);
  return acc;
}
static inline u64 level_a588(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 588;
  acc = level_a587(acc, p);
  return acc;
}
static inline u64 level_a589(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 589;
  acc = level_a588(acc, p);
  return acc;
}
static inline u64 level_a590(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 590;
  acc = level_a589(acc, p);
  return acc;
}
static inline u64 level_a591(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 591;
  acc = level_a590(acc, p);
  return acc;
}
static inline u64 level_a592(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 592;
  acc = level_a591(acc, p);
  return acc;
}
static inline u64 level_a593(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 593;
  acc = level_a592(acc, p);
  return acc;
}
static inline u64 level_a594(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 594;
  acc = level_a593(acc, p);
  return acc;
}
static inline u64 level_a595(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 595;
  acc = level_a594(acc, p);
  return acc;
}
static inline u64 level_a596(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 596;
  acc = level_a595(acc, p);
  return acc;
}
static inline u64 level_a597(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 597;
  acc = level_a596(acc, p);
  return acc;
}
static inline u64 level_a598(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 598;
  acc = level_a597(acc, p);
  return acc;
}
static inline u64 level_a599(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 599;
  acc = level_a598(acc, p);
  return acc;
}
static inline u64 level_a600(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 600;
  acc = level_a599(acc, p);
  return acc;
}
static inline u64 level_a601(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 601;
  acc = level_a600(acc, p);
  return acc;
}
static inline u64 level_a602(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 602;
  acc = level_a601(acc, p);
  return acc;
}
static inline u64 level_a603(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 603;
  acc = level_a602(acc, p);
  return acc;
}
static inline u64 level_a604(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 604;
  acc = level_a603(acc, p);
  return acc;
}
static inline u64 level_a605(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 605;
  acc = level_a604(acc, p);
  return acc;
}
static inline u64 level_a606(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 606;
  acc = level_a605(acc, p);
  return acc;
}
static inline u64 level_a607(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 607;
  acc = level_a606(acc, p);
  return acc;
}
static inline u64 level_a608(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 608;
  acc = level_a607(acc, p);
  return acc;
}
static inline u64 level_a609(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 609;
  acc = level_a608(acc, p);
  return acc;
}
static inline u64 level_a610(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 610;
  acc = level_a609(acc, p);
  return acc;
}
static inline u64 level_a611(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 611;
  acc = level_a610(acc, p);
  return acc;
}
static inline u64 level_a612(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 612;
  acc = level_a611(acc, p);
  return acc;
}
static inline u64 level_a613(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 613;
  acc = level_a612(acc, p);
  return acc;
}
static inline u64 level_a614(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 614;
  acc = level_a613(acc, p);
  return acc;
}
static inline u64 level_a615(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 615;
  acc = level_a614(acc, p);
  return acc;
}
static inline u64 level_a616(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 616;
  acc = level_a615(acc, p);
  return acc;
}
static inline u64 level_a617(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 617;
  acc = level_a616(acc, p);
  return acc;
}
static inline u64 level_a618(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 618;
  acc = level_a617(acc, p);
  return acc;
}
static inline u64 level_a619(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 619;
  acc = level_a618(acc, p);
  return acc;
}
static inline u64 level_a620(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 620;
  acc = level_a619(acc, p);
  return acc;
}
static inline u64 level_a621(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 621;
  acc = level_a620(acc, p);
  return acc;
}
static inline u64 level_a622(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 622;
  acc = level_a621(acc, p);
  return acc;
}
static inline u64 level_a623(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 623;
  acc = level_a622(acc, p);
  return acc;
}
static inline u64 level_a624(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 624;
  acc = level_a623(acc, p);
  return acc;
}
static inline u64 level_a625(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 625;
  acc = level_a624(acc, p);
  return acc;
}
static inline u64 level_a626(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 626;
  acc = level_a625(acc, p);
  return acc;
}
static inline u64 level_a627(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 627;
  acc = level_a626(acc, p);
  return acc;
}
static inline u64 level_a628(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 628;
  acc = level_a627(acc, p);
  return acc;
}
static inline u64 level_a629(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 629;
  acc = level_a628(acc, p);
  return acc;
}
static inline u64 level_a630(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 630;
  acc = level_a629(acc, p);
  return acc;
}
static inline u64 level_a631(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 631;
  acc = level_a630(acc, p);
  return acc;
}
static inline u64 level_a632(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 632;
  acc = level_a631(acc, p);
  return acc;
}
static inline u64 level_a633(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 633;
  acc = level_a632(acc, p);
  return acc;
}
static inline u64 level_a634(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 634;
  acc = level_a633(acc, p);
  return acc;
}
static inline u64 level_a635(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 635;
  acc = level_a634(acc, p);
  return acc;
}
static inline u64 level_a636(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 636;
  acc = level_a635(acc, p);
  return acc;
}
static inline u64 level_a637(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 637;
  acc = level_a636(acc, p);
  return acc;
}
static inline u64 level_a638(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 638;
  acc = level_a637(acc, p);
  return acc;
}
static inline u64 level_a639(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 639;
  acc = level_a638(acc, p);
  return acc;
}
static inline u64 level_a640(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 640;
  acc = level_a639(acc, p);
  return acc;
}
static inline u64 level_a641(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 641;
  acc = level_a640(acc, p);
  return acc;
}
static inline u64 level_a642(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 642;
  acc = level_a641(acc, p);
  return acc;
}
static inline u64 level_a643(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 643;
  acc = level_a642(acc, p);
  return acc;
}
static inline u64 level_a644(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 644;
  acc = level_a643(acc, p);
  return acc;
}
static inline u64 level_a645(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 645;
  acc = level_a644(acc, p);
  return acc;
}
static inline u64 level_a646(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 646;
  acc = level_a645(acc, p);
  return acc;
}
static inline u64 level_a647(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 647;
  acc = level_a646(acc, p);
  return acc;
}
static inline u64 level_a648(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 648;
  acc = level_a647(acc, p);
  return acc;
}
static inline u64 level_a649(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 649;
  acc = level_a648(acc, p);
  return acc;
}
static inline u64 level_a650(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 650;
  acc = level_a649(acc, p);
  return acc;
}
static inline u64 level_a651(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 651;
  acc = level_a650(acc, p);
  return acc;
}
static inline u64 level_a652(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 652;
  acc = level_a651(acc, p);
  return acc;
}
static inline u64 level_a653(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 653;
  acc = level_a652(acc, p);
  return acc;
}
static inline u64 level_a654(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 654;
  acc = level_a653(acc, p);
  return acc;
}
static inline u64 level_a655(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 655;
  acc = level_a654(acc, p);
  return acc;
}
static inline u64 level_a656(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 656;
  acc = level_a655(acc, p);
  return acc;
}
static inline u64 level_a657(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 657;
  acc = level_a656(acc, p);
  return acc;
}
static inline u64 level_a658(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 658;
  acc = level_a657(acc, p);
  return acc;
}
static inline u64 level_a659(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 659;
  acc = level_a658(acc, p);
  return acc;
}
static inline u64 level_a660(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 660;
  acc = level_a659(acc, p);
  return acc;
}
static inline u64 level_a661(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 661;
  acc = level_a660(acc, p);
  return acc;
}
static inline u64 level_a662(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 662;
  acc = level_a661(acc, p);
  return acc;
}
static inline u64 level_a663(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 663;
  acc = level_a662(acc, p);
  return acc;
}
static inline u64 level_a664(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 664;
  acc = level_a663(acc, p);
  return acc;
}
static inline u64 level_a665(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 665;
  acc = level_a664(acc, p);
  return acc;
}
static inline u64 level_a666(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 666;
  acc = level_a665(acc, p);
  return acc;
}
static inline u64 level_a667(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 667;
  acc = level_a666(acc, p);
  return acc;
}
static inline u64 level_a668(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 668;
  acc = level_a667(acc, p);
  return acc;
}
static inline u64 level_a669(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 669;
  acc = level_a668(acc, p);
  return acc;
}
static inline u64 level_a670(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 670;
  acc = level_a669(acc, p);
  return acc;
}
static inline u64 level_a671(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 671;
  acc = level_a670(acc, p);
  return acc;
}
static inline u64 level_a672(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 672;
  acc = level_a671(acc, p);
  return acc;
}
static inline u64 level_a673(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 673;
  acc = level_a672(acc, p);
  return acc;
}
static inline u64 level_a674(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 674;
  acc = level_a673(acc, p);
  return acc;
}
static inline u64 level_a675(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 675;
  acc = level_a674(acc, p);
  return acc;
}
static inline u64 level_a676(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 676;
  acc = level_a675(acc, p);
  return acc;
}
static inline u64 level_a677(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 677;
  acc = level_a676(acc, p);
  return acc;
}
static inline u64 level_a678(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 678;
  acc = level_a677(acc, p);
  return acc;
}
static inline u64 level_a679(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 679;
  acc = level_a678(acc, p);
  return acc;
}
static inline u64 level_a680(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 680;
  acc = level_a679(acc, p);
  return acc;
}
static inline u64 level_a681(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 681;
  acc = level_a680(acc, p);
  return acc;
}
static inline u64 level_a682(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 682;
  acc = level_a681(acc, p);
  return acc;
}
static inline u64 level_a683(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 683;
  acc = level_a682(acc, p);
  return acc;
}
static inline u64 level_a684(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 684;
  acc = level_a683(acc, p);
  return acc;
}
static inline u64 level_a685(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 685;
  acc = level_a684(acc, p);
  return acc;
}
static inline u64 level_a686(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 686;
  acc = level_a685(acc, p);
  return acc;
}
static inline u64 level_a687(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 687;
  acc = level_a686(acc, p);
  return acc;
}
static inline u64 level_a688(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 688;
  acc = level_a687(acc, p);
  return acc;
}
static inline u64 level_a689(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 689;
  acc = level_a688(acc, p);
  return acc;
}
static inline u64 level_a690(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 690;
  acc = level_a689(acc, p);
  return acc;
}
static inline u64 level_a691(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 691;
  acc = level_a690(acc, p);
  return acc;
}
static inline u64 level_a692(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 692;
  acc = level_a691(acc, p);
  return acc;
}
static inline u64 level_a693(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 693;
  acc = level_a692(acc, p);
  return acc;
}
static inline u64 level_a694(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 694;
  acc = level_a693(acc, p);
  return acc;
}
static inline u64 level_a695(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 695;
  acc = level_a694(acc, p);
  return acc;
}
static inline u64 level_a696(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 696;
  acc = level_a695(acc, p);
  return acc;
}
static inline u64 level_a697(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 697;
  acc = level_a696(acc, p);
  return acc;
}
static inline u64 level_a698(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 698;
  acc = level_a697(acc, p);
  return acc;
}
static inline u64 level_a699(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 699;
  acc = level_a698(acc, p);
  return acc;
}
static inline u64 level_a700(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 700;
  acc = level_a699(acc, p);
  return acc;
}
static inline u64 level_a701(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 701;
  acc = level_a700(acc, p);
  return acc;
}
static inline u64 level_a702(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 702;
  acc = level_a701(acc, p);
  return acc;
}
static inline u64 level_a703(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 703;
  acc = level_a702(acc, p);
  return acc;
}
static inline u64 level_a704(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 704;
  acc = level_a703(acc, p);
  return acc;
}
static inline u64 level_a705(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 705;
  acc = level_a704(acc, p);
  return acc;
}
static inline u64 level_a706(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 706;
  acc = level_a705(acc, p);
  return acc;
}
static inline u64 level_a707(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 707;
  acc = level_a706(acc, p);
  return acc;
}
static inline u64 level_a708(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 708;
  acc = level_a707(acc, p);
  return acc;
}
static inline u64 level_a709(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 709;
  acc = level_a708(acc, p);
  return acc;
}
static inline u64 level_a710(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 710;
  acc = level_a709(acc, p);
  return acc;
}
static inline u64 level_a711(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 711;
  acc = level_a710(acc, p);
  return acc;
}
static inline u64 level_a712(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 712;
  acc = level_a711(acc, p);
  return acc;
}
static inline u64 level_a713(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 713;
  acc = level_a712(acc, p);
  return acc;
}
static inline u64 level_a714(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 714;
  acc = level_a713(acc, p);
  return acc;
}
static inline u64 level_a715(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 715;
  acc = level_a714(acc, p);
  return acc;
}
static inline u64 level_a716(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 716;
  acc = level_a715(acc, p);
  return acc;
}
static inline u64 level_a717(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 717;
  acc = level_a716(acc, p);
  return acc;
}
static inline u64 level_a718(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 718;
  acc = level_a717(acc, p);
  return acc;
}
static inline u64 level_a719(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 719;
  acc = level_a718(acc, p);
  return acc;
}
static inline u64 level_a720(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 720;
  acc = level_a719(acc, p);
  return acc;
}
static inline u64 level_a721(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 721;
  acc = level_a720(acc, p);
  return acc;
}
static inline u64 level_a722(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 722;
  acc = level_a721(acc, p);
  return acc;
}
static inline u64 level_a723(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 723;
  acc = level_a722(acc, p);
  return acc;
}
static inline u64 level_a724(u64 x, u64 *p) {
  u64 acc = x;
  u64 state = 0;
  state = 724;
  acc = level_a723(acc, p);
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = level_a724(x, p);
  return acc;
}
