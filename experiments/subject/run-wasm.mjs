// Runs the wasm32 build of subject-decode: node run-wasm.mjs MODULE ARGUMENTS...
import fs from "node:fs";
import path from "node:path";

const [module, ...args] = process.argv.slice(2);
const read = (name) => {
  const file = path.join(args[0], name);
  return fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
};
const files = ["config.json", "tokenizer.json", "model.safetensors"];
const inputs = [Buffer.from(args.join("\0")), ...files.map(read)];
const outputs = [process.stdout.fd, fs.openSync(args.at(-1), "w")];

const memory = (start, len) => new Uint8Array(instance.exports.memory.buffer, start >>> 0, len);
const host = {
  input_len: (index) => inputs[index].length,
  read_input: (index, to) => memory(to, inputs[index].length).set(inputs[index]),
  write_output: (index, from, len) => fs.writeFileSync(outputs[index], memory(from, len)),
};
const { instance } = await WebAssembly.instantiate(fs.readFileSync(module), { host });
process.exitCode = instance.exports.main(0, 0);
