// The one matrix product behind the forward pass, the backward pass and the gradient:
//
//   sum[row][column] = start(row, column) + Σ left[row][k] · right[k][column]
//
// Columns run across the SIMD lanes. Each sum adds its terms in order of k, so the way that the work
// is cut into blocks never changes a result.
#pragma once

#include "engine/numerics/simd.hpp"

namespace lab {

// A matrix that lies in someone else's memory.
struct Strided {
  const float* values;
  int rowStep;
  int columnStep = 1;
};

// Keeps Rows × Vectors sums in registers, of which V8 has fifteen to give on x86.
template <int Rows, int Vectors, class Start, class Finish>
[[gnu::always_inline]] inline void multiplyBlock(Strided left, Strided right, int depth, int firstRow,
                                                 Start start, Finish finish) {
  Lanes sums[Rows][Vectors];
#pragma unroll
  for (int row = 0; row < Rows; ++row)
#pragma unroll
    for (int vector = 0; vector < Vectors; ++vector)
      sums[row][vector] = start(firstRow + row, vector * laneCount);

  const float* factors = left.values + firstRow * left.rowStep;
  const float* terms = right.values;
#pragma nounroll
  do {
#pragma unroll
    for (int row = 0; row < Rows; ++row) {
      const Lanes factor = factors[row * left.rowStep];
#pragma unroll
      for (int vector = 0; vector < Vectors; ++vector)
        sums[row][vector] += factor * Lanes::load_aligned(terms + vector * laneCount);
    }
    factors += left.columnStep;
    terms += right.rowStep;
  } while (--depth > 0);

#pragma unroll
  for (int row = 0; row < Rows; ++row)
#pragma unroll
    for (int vector = 0; vector < Vectors; ++vector)
      finish(firstRow + row, vector * laneCount, sums[row][vector]);
}

// Works out `rows` rows of Vectors × laneCount columns, and hands each sum to finish(row, column, sum).
// The depth is at least 1.
template <int Vectors, int Rows = Vectors < 3 ? 4 : 3, class Start, class Finish>
[[gnu::always_inline]] inline void multiply(Strided left, Strided right, int rows, int depth, Start start,
                                            Finish finish) {
  int row = 0;
#pragma nounroll
  do {
    const int rest = rows - row;
    if (rest >= Rows)
      multiplyBlock<Rows, Vectors>(left, right, depth, row, start, finish);
    else if (rest == 1)
      multiplyBlock<1, Vectors>(left, right, depth, row, start, finish);
    else if (Rows == 3 || rest == 2)
      multiplyBlock<2, Vectors>(left, right, depth, row, start, finish);
    else
      multiplyBlock<3, Vectors>(left, right, depth, row, start, finish);
    row += Rows;
  } while (row < rows);
}

}  // namespace lab
