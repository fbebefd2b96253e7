FROM gcr.io/oss-fuzz-base/base-builder:v1
RUN apt-get update && apt-get install -y make zip
COPY . $SRC/referee
WORKDIR $SRC/referee
COPY .clusterfuzzlite/build.sh $SRC/
