#define CATCH_CONFIG_RUNNER
#include <iostream>

#include "support/catch.hpp"
#include "support/reference.hpp"

int main(int argc, char** argv) {
  const int status = Catch::Session().run(argc, argv);
  if (status != 0) return status;  // CTest takes the line below for a skip, even after a failure.
  for (const std::string& name : parlour::test::absent_references()) {
    std::cout << "Skipped: the reference file " << name << " is absent.\n";
  }
}
