KERNEL {
  EXPECT(bit_reverse(1u << ID) == 1u << (31 - ID));
  EXPECT(bitfield_insert(0, -1, ID, 2) == 3 << ID);
  EXPECT(bitfield_extract_signed(5 << ID, ID, 3) == -3);
  EXPECT(bitfield_extract_unsigned(5 << ID, ID, 3) == 5);
}
