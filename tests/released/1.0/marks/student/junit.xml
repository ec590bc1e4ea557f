<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sheet3" tests="4" failures="0" errors="0" skipped="0">
  <testcase classname="sheet3" name="3.1 Springs"></testcase>
  <testcase classname="sheet3" name="3.2 The collision impulse"></testcase>
  <testcase classname="sheet3" name="3.3 Ropes"></testcase>
  <testcase classname="sheet3" name="3.4 Quaternions"></testcase>
  <system-out></system-out>
</testsuite>
